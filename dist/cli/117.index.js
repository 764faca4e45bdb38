export const id=117,ids=[117],modules={6150:((st,D,r)=>{r.r(D),r.d(D,{RUNNER_NAMES:()=>L,buildNeededIn:()=>z,callsRunner:()=>S,detectRunner:()=>U,ecosystemOf:()=>J,lintersOf:()=>W,openCalledBy:()=>w,openRunner:()=>H,scriptsIn:()=>P,toolFolders:()=>B,toolchainsOf:()=>Z,workspaceFolders:()=>m});var i=r(3024),R=r.n(i),n=r(3632),$=r(9167),T=r(1604);const I=$.ECOSYSTEMS.flatMap(({runners:f})=>f),L=I.map(({name:f})=>f);async function U(f,h=$.ECOSYSTEMS){for(const u of h.flatMap(({runners:x})=>x)){const x=await u.
open(f);if(await x?.close?.(),x)return u}return null}async function H(f,h){const u=$.ECOSYSTEMS.find(x=>x.runners.some(O=>O.id===f))?.runners??[];for(const x of u.toSorted((O,F)=>+(F.id===f)-+(O.id===f))){const O=await x.open(h);if(O)return O}return null}async function w(f,h){if(/junit|outputFile|-json|reporter-destination|-coverprofile/i.test(f))return null;const x=/[$`*?~<>;&|\n]/.test(f.replace(/'[^']*'/g,""))?[]:(0,n.K)(f)[0]?.map(({text:O})=>O)??[];for(const O of I){const F=await O.recognise?.(
f,x,h);if(F)return F}return null}async function S(f,h){const u=await w(f,h);return await u?.close?.(),u!==null}async function P(f){for(const{scripts:h}of $.ECOSYSTEMS){const u=await h?.namesIn(f);if(h&&u)return{names:u,scripts:h}}return null}function B(f,h){return $.ECOSYSTEMS.flatMap(u=>u.toolFolders?.(f,h)??[]).filter(i.existsSync)}async function m(f){const h=await Promise.all($.ECOSYSTEMS.flatMap(({workspace:u})=>u?(0,T.lS)(f,u):[]));return[...new Set(h.flat())].sort()}async function W(f){const h={};
for(const u of $.ECOSYSTEMS)Object.assign(h,await u.linters?.(f));return h}async function z(f,h){return(await Promise.all($.ECOSYSTEMS.flatMap(x=>x.neededBuild?.(f,h)??[]))).filter(Boolean).join(" && ")||void 0}async function Z(f,h,u){const x=[...new Set([".",...h])],O=[];for(const F of $.ECOSYSTEMS)O.push(...[await F.toolchain?.(f,x,u)??[]].flat());return O}function J(f){return $.ECOSYSTEMS.find(({source:h})=>h.test(f))}}),3725:((st,D,r)=>{r.d(D,{h:()=>i});function i(R,n){const{output:$=null,log:T,
timeoutMs:I,memoryLimit:L,signal:U,failFast:H}=n,{env:w,sandbox:S}=R.scratch??{},P={timeoutMs:I,memoryLimit:L,signal:U,sandbox:S};return{cwd:R.dir,env:{...process.env,...w},output:$,log:T,...P,endsLeftovers:H}}}),1961:((st,D,r)=>{r.d(D,{Bw:()=>b,kH:()=>K});var i=r(3024),R=r(8161),n=r(6760),$=r(5997),T=r(6069),I=r(697),L=r(9167),U=r(8265),H=r(5986),w=r(4944),S=r(9120),P=r(3725),B=r(7598),m=r(5195);const W="quality-ratchet-copy-",z=7,Z=5;class J{path;temporary;kept;releases;constructor(t){const e=(0,B.
createHash)("sha256").update(`${(0,R.homedir)()}\0${t}`).digest("hex").slice(0,10);this.path=h((0,n.join)(f(),W+e)),this.kept=`${this.path}.kept`,this.temporary=(0,i.mkdtempSync)((0,n.join)(i.realpathSync.native(process.platform==="darwin"?"/tmp":(0,R.tmpdir)()),"qr")),this.releases=[this.path,this.temporary].map(o=>(0,w.R)({folder:o}))}takeKept(t){!u(this.kept)||!(0,i.existsSync)(this.keptAs(t))||(0,i.existsSync)(t)||((0,i.mkdirSync)((0,n.dirname)(t),{recursive:!0}),(0,i.renameSync)(this.keptAs(
t),t))}keep(t){!(0,i.existsSync)(t)||i.realpathSync.native(t)!==t||((0,i.mkdirSync)(this.kept,{recursive:!0,mode:448}),u(this.kept)&&((0,m.dM)(this.keptAs(t)),(0,i.renameSync)(t,this.keptAs(t))))}remove(){(0,m.dM)(this.path),(0,m.dM)(this.temporary);for(const t of this.releases)t();x((0,n.dirname)(this.path))}keptAs(t){return(0,n.join)(this.kept,encodeURIComponent((0,$.yV)(this.path,t)))}}function f(){try{return(0,i.accessSync)("/var/tmp",i.constants.W_OK),i.realpathSync.native((0,R.tmpdir)()===
"/tmp"?"/var/tmp":(0,R.tmpdir)())}catch{return i.realpathSync.native((0,R.tmpdir)())}}function h(c){for(let t=1;;t++){const e=t===1?c:`${c}-${t}`;try{return(0,i.mkdirSync)(e,{mode:448}),e}catch(o){if(o.code!=="EEXIST")throw o}}}function u(c){const t=(0,i.lstatSync)(c,{throwIfNoEntry:!1});return t?.isDirectory()===!0&&t.uid===(process.getuid?.()??t.uid)}function x(c){const t=(0,i.readdirSync)(c).map(s=>(0,n.join)(c,s)).filter(s=>(0,n.basename)(s).startsWith(W)&&u(s)).map(s=>({path:s,age:Date.now()-
((0,i.lstatSync)(s,{throwIfNoEntry:!1})?.mtimeMs??0)})).sort((s,l)=>s.age-l.age),e=t.filter(({path:s})=>s.endsWith(".kept")).slice(Z),o=t.filter(({age:s})=>s>z*864e5);for(const{path:s}of[...e,...o])(0,m.dM)(s)}var O=r(740);function F(c){const t=(0,n.join)((0,O.iR)(process.env),"quality-ratchet","copies");try{return(0,i.mkdirSync)(t,{recursive:!0}),t}catch{return c}}async function rt(c,{temporary:t,purpose:e,signal:o}){const s={TMPDIR:t,TEMP:t,TMP:t,XDG_CACHE_HOME:c.caches},l=(0,P.h)(c.original,{
signal:o});for(const a of L.ECOSYSTEMS)Object.assign(s,await a.prepareCopy?.(c,e,l));const d=a=>{if(!(0,n.isAbsolute)(a)||!(0,$.UO)(c.original.root,a))return a;const A=(0,n.join)(c.root,(0,n.relative)(c.original.root,a));return(0,i.existsSync)(A)?A:a},p=Object.entries({...process.env,...s}).flatMap(([a,A])=>{const _=A.split(n.delimiter).map(d).join(n.delimiter);return _===A?[]:[[a,_]]});return{...s,...Object.fromEntries(p)}}var E=r(9454),k=r(6150),N=r(2792),C=r(5651),M=r(1186),j=r(8125);const y=[
{file:/\b(Gemfile|composer)\.lock$/}];function g(c,t){const e=[...L.ECOSYSTEMS.flatMap(({dependencyLists:s=[]})=>s),...y],o=new Map;for(const s of t.flatMap(l=>[l,n.posix.join(l,"requirements")]))if((0,i.statSync)((0,n.join)(c,s),{throwIfNoEntry:!1})?.isDirectory())for(const l of(0,i.readdirSync)((0,n.join)(c,s)).map(d=>n.posix.join(s,d))){const d=e.find(({file:a})=>a.test(l)),p=d&&(0,j.y)((0,n.join)(c,l))?.replaceAll(`\r
`,`
`);!d||p===void 0||o.set(l,d.part?(p.match(d.part)??[]).join():p)}return o}function v(c,t){return[...new Set([...c.keys(),...t.keys()])].filter(o=>(c.get(o)??"")!==(t.get(o)??""))}function G(c,t){const e=new Set(c),o=L.ECOSYSTEMS.flatMap(s=>{const l=c.filter(a=>s.dependencyLists?.some(({file:A})=>A.test(a))),d=l.map(a=>(0,n.join)(t.root,a)),p=l.length>0?s.installs?.(d,t)??[]:[];if(p.length>0)for(const a of l)e.delete(a);return p.filter(({cwd:a})=>(0,i.existsSync)(a))});if(e.size>0)throw new T.P_(
"No lock file says how to install them.");return o}class q{places;folder;ignored;listFolders;own;constructor(t,e,o,s){this.places=t,this.folder=e,this.ignored=o,this.listFolders=s}get ownPaths(){return this.own?.paths}get differing(){return v(this.own?.lists??this.listsIn(this.places.original.root),this.listsIn(this.places.root))}get areOwnOutdated(){return this.own?v(this.listsIn(this.places.original.root),this.listsIn(this.places.root)).length===0||this.own.paths.some(e=>(0,E.LC)((0,n.basename)(
e))):!1}useTodays(){if(this.own)for(const t of[...this.own.paths,...this.todays()])(0,m.dM)(t);this.own=void 0;for(const t of this.todays())this.folder.takeKept(t)}keepTodays(){if(!(this.own||this.todays().length===0))for(const t of[...this.todays(),this.places.caches])this.folder.keep(t)}installsFor(t){return t?[{program:t,cwd:this.places.dir}]:G(this.differing,this.places)}async install(t,e,o){const{root:s}=this.places,l=a=>o||t.some(({cwd:A,replaces:_})=>(0,$.UO)(A,a)&&(0,n.basename)(a)===_);
for(const a of this.todays().filter(l))this.own||this.folder.keep(a),(0,m.dM)(a);this.own={lists:this.listsIn(s),paths:[]};for(const a of t){const A={...e.env,...a.lastingEnv,UV_NO_SYNC:void 0},{exitCode:_,tail:V}=await(0,M.ql)(a,{...e,cwd:a.cwd,env:A});if(_!==0)throw new T.P_(`\`${a.program}\` failed in a scratch copy${(0,M.dw)(V)}`)}const d=new Set(this.ignored.pathsOf("data","settings")),p=(await(0,C.q)(s,N.ar)).filter(a=>!d.has(a));this.own.paths=[...p.map(a=>(0,n.join)(s,a)),...this.todays().
filter(i.existsSync)]}todays(){return this.ignored.pathsOf("packages").map(t=>(0,n.join)(this.places.root,t))}listsIn(t){return g(t,this.listFolders)}}async function nt({root:c,dir:t},{steps:e}){const s=["",...await(0,k.workspaceFolders)(t).catch(()=>[]),...e.map(({folder:l=""})=>l)];return[...new Set(s.flatMap(l=>(0,O.tD)((0,n.resolve)(t,l))))].map(l=>(0,$.yV)(c,l))}var Q=r(9142),ot=r(5501);class tt{repository;places;ignored;checkouts=new Map;inUse=[];constructor(t,e,o){this.repository=t,this.places=
e,this.ignored=o}async moveTo(t,e){const o=new Map,s=[...this.ignored.items.map(({path:d})=>d),...this.ignored.environments];this.inUse=[];const l=async(d,p,a)=>{const A=await this.checkoutAt(d,p),{files:_,links:V,submodules:at}=await A.moveTo(a,s);this.inUse.push(A);for(const Y of V.map(X=>(0,n.join)(p,X))){const X=(0,i.lstatSync)(Y).isSymbolicLink()?this.ignored.entriesForLink((0,n.relative)(this.places.root,Y)):[];for(const[et,ct]of X)(0,m.An)(o,et,ct)}for(const Y of[".git",..._,...V])(0,m.An)(
o,(0,n.join)(p,Y),m.ic);for(const{path:Y,commit:X}of at){(0,m.An)(o,(0,n.join)(p,Y),m.L7);const et=await(0,ot.n)(d,Y,X);et&&await l(et,(0,n.join)(p,Y),e?await(0,Q.v)(et.root,{skipLarge:!0}):X)}};return await l(this.repository,this.places.root,t),o}async restore(){for(const t of this.inUse)await t.restore()}async checkoutAt(t,e){const o=(0,n.join)(this.places.support,`index-${this.checkouts.size}`),s=this.checkouts.get(e)??await C.L.open(t,e,o);return this.checkouts.set(e,s),s}}class b extends T.
P_{}async function K(c,t,e){const[o,s,l]=await Promise.all([(0,H.W1)(c.root),(0,S.G)(),nt(c,t.plan)]);if(!o)throw new T.P_(`${c.dir} is not in a git repository. Run \`git init\` first.`);if(s.kind==="none"&&t.use==="experiments")throw new b(`Damaged code and past commits run only in a sandbox, and there is none: ${s.because}. ${S.n}`);return(0,w.s)(async()=>{const d=new it({root:c.root,dir:c.dir},t,s,{repository:o,listFolders:l});try{return await d.ignored.find(),d.packages.useTodays(),await e(d)}finally{
d.close()}})}class it{original;job;sandbox;root;dir;scratch;places;ignored;packages;whyNotInstalled;plan;folder;tracked;trackedListing=new Map;overlay={};isWork=!1;hasEnvironment=!1;isUsed=!1;constructor(t,e,o,{repository:s,listFolders:l}){this.original=t,this.job=e,this.sandbox=o,this.plan=e.plan,this.folder=new J(t.root);const[d,p]=[(0,n.join)(this.folder.path,"support"),(0,n.join)(this.folder.path,"caches")],a=this.root=(0,n.join)(this.folder.path,"files",(0,n.basename)(t.root)||"project"),A=this.
dir=(0,n.join)(a,(0,n.relative)(t.root,t.dir));this.folder.takeKept(p);for(const V of[a,d,p])(0,i.mkdirSync)(V,{recursive:!0});this.ignored=new E.OK({original:t.root,copy:a},o.kind==="confining");const{environments:_}=this.ignored;this.places={root:a,dir:A,original:t,support:d,caches:p,sharedCaches:F(p),environments:_},this.tracked=new tt(s,this.places,this.ignored),this.packages=new q(this.places,this.folder,this.ignored,l),this.scratch={originalRoot:t.root,support:d,caches:p,env:{},sandbox:this.
confinement(this.hasNetwork)}}get hasNetwork(){return this.job.use==="base"||this.job.plan.sandbox?.network===!0}get missingOutput(){return(0,U.N_)(this.job.plan)?[]:this.ignored.pathsOf("output").filter(t=>!(0,i.existsSync)((0,n.join)(this.root,t)))}async moveTo(t,{isWork:e=!1}={}){if(this.takeOffOverlay(),this.isWork=e,this.whyNotInstalled=void 0,this.trackedListing=await this.tracked.moveTo(t,e),!(0,i.existsSync)(this.dir))throw new T.P_(`There is no ${(0,n.relative)(this.root,this.dir)} at ${t.
slice(0,12)}.`);this.packages.areOwnOutdated&&this.useTodaysPackages(),await this.putInOrder(),this.plan=(e?void 0:await this.job.planIn?.(this))??this.job.plan,this.isUsed=!1}async lay(t={},e){(this.isUsed||e)&&(this.takeOffOverlay(),await this.tracked.restore(),await this.putInOrder(e)),this.isUsed=!0,this.write(t)}write(t){for(const[e,o]of Object.entries(t)){const s=this.fileAt(e),l=(0,i.statSync)(s,{throwIfNoEntry:!1})?.mode;this.overlay[e]=o,(0,i.rmSync)(s,{force:!0}),o!==null&&((0,i.mkdirSync)(
(0,n.dirname)(s),{recursive:!0}),(0,i.writeFileSync)(s,o,{mode:l}))}}async installOwnPackages(){const{differing:t}=this.packages,{setup:e}=this.job.plan;try{const o=this.packages.installsFor(e);await this.lay(),await this.makeEnvironment(e?"setup":"build");const s={...(0,P.h)(this,this.job),sandbox:this.confinement(!0)};await this.packages.install(o,s,e!==void 0);for(const{lastingEnv:l}of o)Object.assign(this.scratch.env,l)}catch(o){const s=e?"":' Give the command that installs them as "setup" i\
n .quality-ratchet.json.';this.whyNotInstalled=`It asks for other dependencies in ${(0,I.yU)(t)}. ${(0,T.rl)(o)}${s}`,this.useTodaysPackages()}}close(){try{this.packages.keepTodays(),this.folder.remove()}catch{}}useTodaysPackages(){this.packages.useTodays(),this.hasEnvironment=!1}async putInOrder(t=e=>this.isWork||e.kind!=="output"){const e=new Map(this.trackedListing),{ownPaths:o}=this.packages,s=this.ignored.environments.map(d=>(0,n.join)(this.root,d)),l=L.ECOSYSTEMS.flatMap(d=>d.keptBetweenRuns?.(
this.places)??[]);for(const d of[...o??[],...s,...l])(0,m.An)(e,d,m.ic);for(const d of this.ignored.items)if(!(d.kind==="packages"?o:!t(d)))for(const[p,a]of d.entries)(0,m.An)(e,p,a);(0,m.e7)((0,n.dirname)(this.root),e),(0,m.e7)(this.folder.temporary,new Map),this.hasEnvironment||await this.makeEnvironment((0,U.N_)(this.job.plan)?"build":"tests")}async makeEnvironment(t){const{temporary:e}=this.folder;this.scratch.env=await rt(this.places,{temporary:e,purpose:t,signal:this.job.signal}),this.hasEnvironment=
!0}confinement(t){const{sandbox:e,original:o,folder:s}=this;if(e.kind!=="confining")return;const l=(this.job.plan.sandbox?.write??[]).map(a=>(0,n.resolve)(o.dir,a.replace(/^~(?=$|\/)/,R.homedir))),p=[s.path,s.temporary,this.places.sharedCaches,...l].filter(i.existsSync).map(a=>i.realpathSync.native(a));return()=>e.prefix({writable:p,network:t})}takeOffOverlay(){for(const t of Object.keys(this.overlay))(0,m.dM)(this.fileAt(t));this.overlay={}}fileAt(t){const e=(0,n.join)(this.root,t),o=(0,$.Zv)(e).
find(s=>(0,i.existsSync)(s))??"";if((0,$.UO)(this.folder.path,i.realpathSync.native(o)))return e;throw new T.P_(`${t} lies outside the scratch copy, so it cannot be changed there.`)}}}),3613:((st,D,r)=>{r.d(D,{DD:()=>U,F9:()=>L,Ol:()=>H});var i=r(697);const R=/\b(EACCES|EPERM|EROFS|PermissionError)\b|permission denied|operation not permitted/i,n=/\b(ECONNREFUSED|ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|connection refused|network is unreachable|name resolution|fetch failed|could not connect/i,$=/\b(ENOENT|ERR_MODULE_NOT_FOUND|ModuleNotFoundError|ImportError|FileNotFoundError)\b|cannot find (module|package)|no such file|failed to (resolve|load)|not found/i,
T='"sandbox": { "write": ["PATH"] }',I='"sandbox": { "network": true }';function L(w,S){if(S.whyNotInstalled)return S.whyNotInstalled;const P=S.sandbox.kind==="confining";if(P&&R.test(w))return`The sandbox lets tests write only to the copy and its temporary folder. To allow more: ${T}.`;if(P&&!S.hasNetwork&&n.test(w))return`The sandbox lets tests reach no running service and no other host. If damaged code may use those: ${I}.`;if(!$.test(w))return;const{missingOutput:B,ignored:m}=S;return B.length>
0?U(B):m.tooLarge.length>0?`The copy lacks ${(0,i.yU)(m.tooLarge)}, too large to copy.`:void 0}function U(w){return`${(0,i.yU)(w)} may have been built from today's source, so another revision does not get it. Give the command that makes it as "build" in .quality-ratchet.json.`}function H(w,S){const P=S.sandbox.kind==="confining"?`If they need ${S.hasNetwork?"":`a service, set ${I}; if `}to write outside the project, set ${T}.`:"They may depend on an absolute path, or on a folder beside the repos\
itory.";return L(w,S)??P}}),9120:((st,D,r)=>{r.d(D,{n:()=>u,G:()=>O});var i=r(1421),R=r(8474),n=r(3024),$=r(7030),T=r(8161),I=r(6760),L=r(7975),U=r(1189),H=r.n(U),w=r(6069);const S={connect:[42,203],sendto:[44,206],sendmsg:[46,211],sendmmsg:[307,269],bind:[49,200],listen:[50,201],truncate:[76,45],chmod:[90,-1],fchmod:[91,52],fchmodat:[268,53],fchmodat2:[452,452],chown:[92,-1],lchown:[94,-1],fchown:[93,55],fchownat:[260,54],utime:[132,-1],utimes:[235,-1],utimensat:[280,88],kill:[62,129],io_uring_setup:[
425,425],prctl:[157,167],seccomp:[317,277]},P=["connect","sendmsg","sendmmsg","bind","listen"],B=["truncate","chmod","fchmod","fchmodat","fchmodat2","chown","lchown","fchown","fchownat","utime","utimes","utimensat"],m=["null","zero","full","random","urandom","tty","ptmx","pts","shm"];function W(E,{writable:k,network:N}){const C=["x64","arm64"].indexOf(process.arch);if(C<0)throw new w.P_(`it knows x64 and arm64, not ${process.arch}`);const M=v=>S[v][C]??-1,j=Object.keys(S).map(v=>`${v} ${M(v)}`).
join(" "),y=z(M,N).toString("hex"),g=[...k,...m.map(v=>`/dev/${v}`)];return[E,"-e",Z,"--",j,y,String(g.length),...g]}function z(E,k){const[N,C]=[0,4],M=b=>16+8*b,j=b=>[32,0,0,b],y=(b,K)=>[21,0,K,b],g=b=>[6,0,0,b],[v,G]=[g(2147418112),g(2143289344)],[q,nt]=[g(327681),g(327718)],Q=(b,...K)=>E(b)<0?[]:[y(E(b),K.length),...K],ot=[j(C),[21,1,0,process.arch==="x64"?3221225534:3221225655],nt,j(N),...Q("io_uring_setup",nt),...Q("kill",j(M(0)),y(4294967295,1),q,v),...[...B,...k?[]:P].flatMap(b=>Q(b,G)),...k?
[]:Q("sendto",j(M(5)),y(0,1),v,G),v],tt=Buffer.alloc(8*ot.length);return ot.forEach(([b,K,it,c],t)=>{tt.set([b,0,K,it],8*t),tt.writeUInt32LE(c,8*t+4)}),tt}const Z=String.raw`
my %number = split ' ', shift;
my %name = reverse %number;
my $filter = pack 'H*', shift;
my $count = shift;
my @writable = splice @ARGV, 0, $count;
my ($O_PATH, $O_NOFOLLOW) = (010000000, $number{kill} == 62 ? 0400000 : 0100000);
my ($EACCES, $ENETUNREACH, $ECONNREFUSED) = (13, 101, 111);
sub fail { print STDERR "The sandbox could not start: $_[0]: $!\n"; exit 126 }
sub call { syscall $number{+shift} + 0, map { $_ } @_ }

# No new privileges, and orphans become this process's children.
call('prctl', 38, 1, 0, 0, 0) == 0 && call('prctl', 36, 1, 0, 0, 0) == 0 or fail 'prctl';
my $listener = call('seccomp', 1, 8, pack 'S x6 P', length($filter) / 8, $filter);
open my $questions, '+<&=', $listener or fail 'seccomp';
my $child = fork // fail 'fork';
if (!$child) {
  confine_writes();
  exec { $ARGV[0] } @ARGV;
  print STDERR "$ARGV[0]: $!\n";
  exit 127;
}

sub confine_writes {
  my $abi = syscall 444, 0, 0, 1;
  $abi > 0 or fail 'Landlock';
  my $on_files = 2 | ($abi >= 3 ? 1 << 14 : 0);
  my $on_folders = $on_files | 0x1ff0 | ($abi >= 2 ? 1 << 13 : 0);
  # From ABI 6, signals stay inside too.
  my $handled = pack 'QQQ', $on_folders, 0, $abi >= 6 ? 2 : 0;
  my $rules = syscall 444, $handled, 24, 0;
  $rules >= 0 or fail 'Landlock';
  for my $path (@writable) {
    sysopen my $handle, $path, $O_PATH or next;
    my $rule = pack 'Ql', -d $path ? $on_folders : $on_files, fileno $handle;
    syscall(445, $rules, 1, $rule, 0) == 0 or fail $path;
  }
  syscall(446, $rules, 0) == 0 or fail 'Landlock';
}

my ($pid, %own_sockets, %own_ports, %own_names);

sub memory {
  my ($address, $length) = @_;
  open my $memory, '<', "/proc/$pid/mem" or die;
  sysseek $memory, $address, 0;
  sysread $memory, my $bytes, $length or die;
  return $bytes;
}

# Takes a path as the caller would. One that does not exist is left for the kernel to refuse.
sub is_writable {
  my ($folder, $path, $keep_link) = @_;
  $folder = unpack 'l', pack 'L', $folder;
  $path =~ s{^/(proc/self|dev(?=/fd/))/}{/proc/$pid/};
  my $start = $folder == -100 ? "/proc/$pid/cwd" : "/proc/$pid/fd/$folder";
  my $full = $path eq '' ? $start : $path =~ m{^/} ? $path : "$start/$path";
  sysopen my $handle, $full, $O_PATH | ($keep_link && $path ne '' ? $O_NOFOLLOW : 0) or return 1;
  my $real = readlink '/proc/self/fd/' . fileno $handle;
  return $real !~ m{^/} || $real =~ m{^/memfd:} || grep { index("$real/", $_ eq '/' ? $_ : "$_/") == 0 } @writable;
}

sub path_at { $_[0] ? unpack 'Z*', memory($_[0], 4096) : '' }

# A port may be used unless a process outside the sandbox listens on it.
sub is_free_or_own {
  my $port = sprintf '%04X', shift;
  return 1 if $own_ports{$port};
  my $is_own;
  for my $table (qw(tcp tcp6 udp udp6)) {
    open my $rows, '<', "/proc/net/$table" or next;
    while (<$rows>) {
      my ($local, $state, $inode) = (split)[1, 3, 9];
      next unless $local =~ /:$port$/ && $state eq ($table =~ /tcp/ ? '0A' : '07');
      return 0 unless $own_sockets{$inode};
      $is_own = 1;
    }
  }
  $own_ports{$port} = $is_own;
  return 1;
}

sub error_for_address {
  my ($at, $length) = @_;
  $length &= 0xffffffff;
  return 0 unless $at && $length;
  my $address = memory($at, $length > 128 ? 128 : $length);
  my ($family, $port) = unpack 'S n', $address;
  # No address at all, or the kernel's own netlink.
  return 0 if $family == 0 || $family == 16;
  if ($family == 1) {
    my $path = unpack 'x2 Z*', $address;
    return ($path eq '' ? $own_names{$address} : is_writable(-100, $path)) ? 0 : $ECONNREFUSED;
  }
  my $host = $family == 2 ? substr $address, 4, 4 : $family == 10 ? substr $address, 8, 16 : '';
  return $ENETUNREACH unless $host =~ /\A((\0{10}\xff\xff)?(\x7f...|\0{4})|\0{15}[\0\x01])\z/s;
  return is_free_or_own($port) ? 0 : $ECONNREFUSED;
}

sub error_for {
  my ($call, @argument) = @_;
  if ($call eq 'bind' || $call eq 'listen') {
    $own_sockets{$1} = 1 if readlink("/proc/$pid/fd/" . ($argument[0] & 0xffffffff)) =~ /(\d+)/;
    $own_names{memory($argument[1], $argument[2] & 0xff)} = 1 if $call eq 'bind';
    return 0;
  }
  return error_for_address(@argument[1, 2]) if $call eq 'connect';
  return error_for_address(@argument[4, 5]) if $call eq 'sendto';
  if ($call =~ /^sendm/) {
    my @messages = $call eq 'sendmsg' ? 0 : 0 .. ($argument[2] & 0x3ff) - 1;
    return (grep { $_ } map { error_for_address(unpack 'QL', memory($argument[1] + 64 * $_, 12)) } @messages)[0];
  }
  my $flags = $argument[$call eq 'fchownat' ? 4 : 3];
  my @target =
      $call =~ /^fch(mod|own)$/ ? ($argument[0], '')
    : $call =~ /at2?$/ ? ($argument[0], path_at($argument[1]), $call ne 'fchmodat' && $flags & 0x100)
    : (-100, path_at($argument[0]), $call eq 'lchown');
  return is_writable(@target) ? 0 : $EACCES;
}

my $exited = syscall 434, $child, 0;
$exited >= 0 or fail 'pidfd_open';
my $status;
until (defined $status) {
  my $ready = '';
  vec($ready, $_, 1) = 1 for $listener, $exited;
  select($ready, undef, undef, 1) >= 0 or next;
  while ((my $ended = waitpid -1, 1) > 0) { $status = $? if $ended == $child }
  my $question = "\0" x 80;
  next unless vec($ready, $listener, 1) && ioctl $questions, 0xc0502100, $question;
  (my $id, $pid, my $call, my @arguments) = unpack 'Q L x4 l x12 Q6', $question;
  my $error = eval { error_for($name{$call}, @arguments) || 0 } // $EACCES;
  my $answer = pack 'Q q l L', $id, 0, -$error, $error ? 0 : 1;
  ioctl $questions, 0xc0182101, $answer;
}

while (open my $list, '<', "/proc/$$/task/$$/children") {
  my @children = split ' ', <$list> or last;
  kill 'KILL', @children or last;
  waitpid -1, 0;
}
kill $status & 127, $$ if $status & 127;
exit($status & 127 ? 128 + ($status & 127) : $status >> 8);
`;function J({writable:E,network:k},N=k?[]:f()){const C=E.map((g,v)=>`(subpath (param "PATH${v}"))`),M=["(deny network-outbound)",'(allow network-outbound (remote ip "localhost:*"))',...C.map(g=>`(allow network-outbound (remote unix-socket ${g}))`),...N.map(g=>`(deny network-outbound (remote ip "localhost:${g}"))`)],j=["(version 1)","(allow default)","(deny file-write*)",`(allow file-write* (subpath "/dev") ${C.join(" ")})`,"(deny signal)","(allow signal (target same-sandbox))",...k?[]:M];return[
"/usr/bin/sandbox-exec",...E.flatMap((g,v)=>["-D",`PATH${v}=${g}`]),"-p",j.join(`
`)]}function f(){return h((0,i.execFileSync)("/usr/sbin/netstat",["-an"],{encoding:"utf8"}))}function h(E){const k=E.matchAll(/^(?:tcp|udp)\S*\s+\d+\s+\d+\s+\S+\.(\d+)\s+\*\.\*/gm);return[...new Set(Array.from(k,([,N])=>Number(N)))]}const u="If this machine and the services that it reaches are disposable, set QUALITY_RATCHET_SANDBOX=off.";let x;async function O(E=process.env){const{QUALITY_RATCHET_SANDBOX:k="",RUNNER_ENVIRONMENT:N,ACT:C}=E;if(k==="off")return{kind:"off",because:"QUALITY_RATCHET_\
SANDBOX is off"};if(k!=="")throw new w.P_(`QUALITY_RATCHET_SANDBOX is "${k}". Set it to off, or unset it.`);return N==="github-hosted"&&!C?{kind:"off",because:"a GitHub-hosted runner is disposable"}:x??=rt()}const F=`
use Socket;
my ($inside, $outside, $port) = @ARGV;
print 'inside' if open my $own, '>', $inside;
print 'outside' if open my $foreign, '>', $outside;
socket my $socket, AF_INET, SOCK_STREAM, 0;
print 'server' if connect $socket, pack_sockaddr_in($port, INADDR_LOOPBACK);
`;async function rt(){const E=y=>({kind:"none",because:y});if(process.platform!=="linux"&&process.platform!=="darwin")return E("this system offers none");const k=await H()("perl",{nothrow:!0});if(!k)return E("perl is not installed");const N=process.platform==="linux"?"Landlock with seccomp":"sandbox-exec",C=y=>process.platform==="linux"?W(k,y):J(y),M=(0,n.mkdtempSync)((0,I.join)(n.realpathSync.native((0,T.tmpdir)()),"quality-ratchet-")),j=(0,$.createServer)(y=>y.destroy());try{await(0,R.once)(j.
listen(0,"127.0.0.1"),"listening");const y=(0,I.join)(M,"inside");(0,n.mkdirSync)(y);const[g="",...v]=C({writable:[y],network:!1}),G=[(0,I.join)(y,"file"),(0,I.join)(M,"file"),String(j.address().port)],{stdout:q}=await(0,L.promisify)(i.execFile)(g,[...v,k,"-e",F,...G],{timeout:1e4});return q==="inside"?{kind:"confining",name:N,prefix:C}:E(`${N} did not hold in a trial`)}catch(y){const g=y.stderr??(0,w.bD)(y);return E(`${N} does not start here (${g.trim().split(`
`).at(-1)??""})`)}finally{j.close(),(0,n.rmSync)(M,{recursive:!0,force:!0})}}})};
