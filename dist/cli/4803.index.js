export const id=4803,ids=[4803],modules={6150:((nt,D,r)=>{r.r(D),r.d(D,{RUNNER_NAMES:()=>L,buildNeededIn:()=>J,callsRunner:()=>S,detectRunner:()=>U,ecosystemOf:()=>tt,lintersOf:()=>W,openCalledBy:()=>g,openRunner:()=>H,readsNoSource:()=>Z,scriptsIn:()=>P,toolFolders:()=>F,toolchainsOf:()=>q,workspaceFolders:()=>$});var i=r(3024),j=r.n(i),n=r(3632),m=r(6625),b=r(1604);const R=m.ECOSYSTEMS.flatMap(({runners:f})=>f),L=R.map(({name:f})=>f);async function U(f,h=m.ECOSYSTEMS){for(const u of h.flatMap(
({runners:E})=>E)){const E=await u.open(f);if(await E?.close?.(),E)return u}return null}async function H(f,h){const u=m.ECOSYSTEMS.find(E=>E.runners.some(x=>x.id===f))?.runners??[];for(const E of u.toSorted((x,_)=>+(_.id===f)-+(x.id===f))){const x=await E.open(h);if(x)return x}return null}async function g(f,h){if(/junit|outputFile|-json|reporter-destination|-coverprofile/i.test(f))return null;const E=/[$`*?~<>;&|\n]/.test(f.replace(/'[^']*'/g,""))?[]:(0,n.K)(f)[0]?.map(({text:x})=>x)??[];for(const x of R){
const _=await x.recognise?.(f,E,h);if(_)return _}return null}async function S(f,h){const u=await g(f,h);return await u?.close?.(),u!==null}async function P(f){for(const{scripts:h}of m.ECOSYSTEMS){const u=await h?.namesIn(f);if(h&&u)return{names:u,scripts:h}}return null}async function F(f){const h=[];for(const u of m.ECOSYSTEMS)h.push(...await u.toolFolders?.(f)??[]);return h.filter(i.existsSync)}async function $(f){const h=await Promise.all(m.ECOSYSTEMS.flatMap(({workspace:u})=>u?(0,b.lS)(f,u):[]));
return[...new Set(h.flat())].sort()}async function W(f){const h={};for(const u of m.ECOSYSTEMS)Object.assign(h,await u.linters?.(f));return h}async function Z(f,h){for(const u of m.ECOSYSTEMS)if(await u.readsNoSource?.(f,h))return!0;return!1}async function J(f,h){return(await Promise.all(m.ECOSYSTEMS.flatMap(E=>E.neededBuild?.(f,h)??[]))).filter(Boolean).join(" && ")||void 0}async function q(f,h,u){const E=[...new Set([".",...h])],x=[];for(const _ of m.ECOSYSTEMS)x.push(...[await _.toolchain?.(f,
E,u)??[]].flat());return x}function tt(f){return m.ECOSYSTEMS.find(({source:h})=>h.test(f))}}),3725:((nt,D,r)=>{r.d(D,{h:()=>j});var i=r(9192);function j(n,m){const{output:b=null,log:R,timeoutMs:L,memoryLimit:U,signal:H,failFast:g}=m,{env:S,sandbox:P}=n.scratch??{},F={timeoutMs:L,memoryLimit:U,signal:H,sandbox:P};return{cwd:n.dir,env:{...(0,i.uk)(),...S},output:b,log:R,...F,endsLeftovers:g}}}),4195:((nt,D,r)=>{r.d(D,{Bw:()=>rt,kH:()=>it});var i=r(3024),j=r(8161),n=r(6760),m=r(5997),b=r(6069),R=r(
697),L=r(6625),U=r(8265),H=r(5986),g=r(4944),S=r(9120),P=r(3725),F=r(7598),$=r(5195);const W="quality-ratchet-copy-",Z=7,J=5;class q{path;temporary;kept;releases;constructor(t){const e=(0,F.createHash)("sha256").update(`${(0,j.homedir)()}\0${t}`).digest("hex").slice(0,10);this.path=f((0,n.join)(tt(),W+e)),this.kept=`${this.path}.kept`,this.temporary=(0,i.mkdtempSync)((0,n.join)(i.realpathSync.native(process.platform==="darwin"?"/tmp":(0,j.tmpdir)()),"qr")),this.releases=[this.path,this.temporary].
map(o=>(0,g.R)({folder:o}))}takeKept(t){!h(this.kept)||!(0,i.existsSync)(this.keptAs(t))||(0,i.existsSync)(t)||((0,i.mkdirSync)((0,n.dirname)(t),{recursive:!0}),(0,i.renameSync)(this.keptAs(t),t))}keep(t){!(0,i.existsSync)(t)||i.realpathSync.native(t)!==t||((0,i.mkdirSync)(this.kept,{recursive:!0,mode:448}),h(this.kept)&&((0,$.dM)(this.keptAs(t)),(0,i.renameSync)(t,this.keptAs(t))))}remove(){(0,$.dM)(this.path),(0,$.dM)(this.temporary);for(const t of this.releases)t();u((0,n.dirname)(this.path))}keptAs(t){
return(0,n.join)(this.kept,encodeURIComponent((0,m.yV)(this.path,t)))}}function tt(){try{return(0,i.accessSync)("/var/tmp",i.constants.W_OK),i.realpathSync.native((0,j.tmpdir)()==="/tmp"?"/var/tmp":(0,j.tmpdir)())}catch{return i.realpathSync.native((0,j.tmpdir)())}}function f(c){for(let t=1;;t++){const e=t===1?c:`${c}-${t}`;try{return(0,i.mkdirSync)(e,{mode:448}),e}catch(o){if(o.code!=="EEXIST")throw o}}}function h(c){const t=(0,i.lstatSync)(c,{throwIfNoEntry:!1});return t?.isDirectory()===!0&&t.
uid===(process.getuid?.()??t.uid)}function u(c){const t=(0,i.readdirSync)(c).map(s=>(0,n.join)(c,s)).filter(s=>(0,n.basename)(s).startsWith(W)&&h(s)).map(s=>({path:s,age:Date.now()-((0,i.lstatSync)(s,{throwIfNoEntry:!1})?.mtimeMs??0)})).sort((s,l)=>s.age-l.age),e=t.filter(({path:s})=>s.endsWith(".kept")).slice(J),o=t.filter(({age:s})=>s>Z*864e5);for(const{path:s}of[...e,...o])(0,$.dM)(s)}var E=r(740);function x(c){const t=(0,n.join)((0,E.iR)(process.env),"quality-ratchet","copies");try{return(0,i.
mkdirSync)(t,{recursive:!0}),t}catch{return c}}async function _(c,{temporary:t,purpose:e,signal:o}){const s={TMPDIR:t,TEMP:t,TMP:t,XDG_CACHE_HOME:c.caches},l=(0,P.h)(c.original,{signal:o});for(const a of L.ECOSYSTEMS)Object.assign(s,await a.prepareCopy?.(c,e,l));const d=a=>{if(!(0,n.isAbsolute)(a)||!(0,m.UO)(c.original.root,a))return a;const N=(0,n.join)(c.root,(0,n.relative)(c.original.root,a));return(0,i.existsSync)(N)?N:a},p=Object.entries({...l.env,...s}).flatMap(([a,N])=>{const B=N.split(n.
delimiter).map(d).join(n.delimiter);return B===N?[]:[[a,B]]});return{...s,...Object.fromEntries(p)}}var k=r(9454),v=r(6150),A=r(2792),C=r(5651),I=r(1186),M=r(8125);const y=[{file:/\b(Gemfile|composer)\.lock$/}];function w(c,t){const e=[...L.ECOSYSTEMS.flatMap(({dependencyLists:s=[]})=>s),...y],o=new Map;for(const s of t.flatMap(l=>[l,n.posix.join(l,"requirements")]))if((0,i.statSync)((0,n.join)(c,s),{throwIfNoEntry:!1})?.isDirectory())for(const l of(0,i.readdirSync)((0,n.join)(c,s)).map(d=>n.posix.
join(s,d))){const d=e.find(({file:a})=>a.test(l)),p=d&&(0,M.y)((0,n.join)(c,l))?.replaceAll(`\r
`,`
`);!d||p===void 0||o.set(l,d.part?(p.match(d.part)??[]).join():p)}return o}function O(c,t){return[...new Set([...c.keys(),...t.keys()])].filter(o=>(c.get(o)??"")!==(t.get(o)??""))}function G(c,t){const e=new Set(c),o=L.ECOSYSTEMS.flatMap(s=>{const l=c.filter(a=>s.dependencyLists?.some(({file:N})=>N.test(a))),d=l.map(a=>(0,n.join)(t.root,a)),p=l.length>0?s.installs?.(d,t)??[]:[];if(p.length>0)for(const a of l)e.delete(a);return p.filter(({cwd:a})=>(0,i.existsSync)(a))});if(e.size>0)throw new b.P_(
"No lock file says how to install them.");return o}let Q={};function at(c){Q=c}function V(){return Q}class ot{places;folder;ignored;listFolders;own;constructor(t,e,o,s){this.places=t,this.folder=e,this.ignored=o,this.listFolders=s}get ownPaths(){return this.own?.paths}get differing(){return O(this.own?.lists??this.listsIn(this.places.original.root),this.listsIn(this.places.root))}get areOwnOutdated(){return this.own?O(this.listsIn(this.places.original.root),this.listsIn(this.places.root)).length===
0||this.own.paths.some(e=>(0,k.LC)((0,n.basename)(e))):!1}useTodays(){if(this.own)for(const t of[...this.own.paths,...this.todays()])(0,$.dM)(t);this.own=void 0;for(const t of this.todays())this.folder.takeKept(t)}keepTodays(){if(!(this.own||this.todays().length===0))for(const t of[...this.todays(),this.places.caches])this.folder.keep(t)}installsFor(t){return t?[{program:t,cwd:this.places.dir}]:G(this.differing,this.places)}async install(t,e,o){const{root:s}=this.places,l=a=>o||t.some(({cwd:N,replaces:B})=>(0,m.
UO)(N,a)&&(0,n.basename)(a)===B);for(const a of this.todays().filter(l))this.own||this.folder.keep(a),(0,$.dM)(a);this.own={lists:this.listsIn(s),paths:[]};for(const a of t){const N={...e.env,...V(),...a.lastingEnv,UV_NO_SYNC:void 0},{exitCode:B,tail:X}=await(0,I.ql)(a,{...e,cwd:a.cwd,env:N});if(B!==0)throw new b.P_(`\`${a.program}\` failed in a scratch copy${(0,I.dw)(X)}`)}const d=new Set(this.ignored.pathsOf("data","settings")),p=(await(0,C.q)(s,A.ar)).filter(a=>!d.has(a));this.own.paths=[...p.
map(a=>(0,n.join)(s,a)),...this.todays().filter(i.existsSync)]}todays(){return this.ignored.pathsOf("packages").map(t=>(0,n.join)(this.places.root,t))}listsIn(t){return w(t,this.listFolders)}}async function et({root:c,dir:t},{steps:e}){const s=["",...await(0,v.workspaceFolders)(t).catch(()=>[]),...e.map(({folder:l=""})=>l)];return[...new Set(s.flatMap(l=>(0,E.tD)((0,n.resolve)(t,l))))].map(l=>(0,m.yV)(c,l))}var T=r(9142),K=r(5501);class ct{repository;places;ignored;checkouts=new Map;inUse=[];constructor(t,e,o){
this.repository=t,this.places=e,this.ignored=o}async moveTo(t,e){const o=new Map,s=[...this.ignored.items.map(({path:d})=>d),...this.ignored.environments];this.inUse=[];const l=async(d,p,a)=>{const N=await this.checkoutAt(d,p),{files:B,links:X,submodules:dt}=await N.moveTo(a,s);this.inUse.push(N);for(const Y of X.map(z=>(0,n.join)(p,z))){const z=(0,i.lstatSync)(Y).isSymbolicLink()?this.ignored.entriesForLink((0,n.relative)(this.places.root,Y)):[];for(const[st,ft]of z)(0,$.An)(o,st,ft)}for(const Y of[
".git",...B,...X])(0,$.An)(o,(0,n.join)(p,Y),$.ic);for(const{path:Y,commit:z}of dt){(0,$.An)(o,(0,n.join)(p,Y),$.L7);const st=await(0,K.n)(d,Y,z);st&&await l(st,(0,n.join)(p,Y),e?await(0,T.v)(st.root,{skipLarge:!0}):z)}};return await l(this.repository,this.places.root,t),o}async restore(){for(const t of this.inUse)await t.restore()}async checkoutAt(t,e){const o=(0,n.join)(this.places.support,`index-${this.checkouts.size}`),s=this.checkouts.get(e)??await C.L.open(t,e,o);return this.checkouts.set(
e,s),s}}class rt extends b.P_{}async function it(c,t,e){const[o,s,l]=await Promise.all([(0,H.W1)(c.root),(0,S.G)(),et(c,t.plan)]);if(!o)throw new b.P_(`${c.dir} is not in a git repository. Run \`git init\` first.`);if(s.kind==="none"&&t.use==="experiments")throw new rt(`Damaged code and past commits run only in a sandbox, and there is none: ${s.because}. ${S.n}`);return(0,g.s)(async()=>{const d=new lt({root:c.root,dir:c.dir},t,s,{repository:o,listFolders:l});try{return await d.ignored.find(),d.packages.
useTodays(),await e(d)}finally{d.close()}})}class lt{original;job;sandbox;root;dir;scratch;places;ignored;packages;whyNotInstalled;plan;folder;tracked;trackedListing=new Map;overlay={};isWork=!1;hasEnvironment=!1;isUsed=!1;constructor(t,e,o,{repository:s,listFolders:l}){this.original=t,this.job=e,this.sandbox=o,this.plan=e.plan,this.folder=new q(t.root);const[d,p]=[(0,n.join)(this.folder.path,"support"),(0,n.join)(this.folder.path,"caches")],a=this.root=(0,n.join)(this.folder.path,"files",(0,n.basename)(
t.root)||"project"),N=this.dir=(0,n.join)(a,(0,n.relative)(t.root,t.dir));this.folder.takeKept(p);for(const X of[a,d,p])(0,i.mkdirSync)(X,{recursive:!0});this.ignored=new k.OK({original:t.root,copy:a},o.kind==="confining");const{environments:B}=this.ignored;this.places={root:a,dir:N,original:t,support:d,caches:p,sharedCaches:x(p),environments:B},this.tracked=new ct(s,this.places,this.ignored),this.packages=new ot(this.places,this.folder,this.ignored,l),this.scratch={originalRoot:t.root,support:d,
caches:p,env:{},sandbox:this.confinement(this.hasNetwork)}}get hasNetwork(){return this.job.use==="base"||this.job.plan.sandbox?.network===!0}get missingOutput(){return(0,U.N_)(this.job.plan)?[]:this.ignored.pathsOf("output").filter(t=>!(0,i.existsSync)((0,n.join)(this.root,t)))}async moveTo(t,{isWork:e=!1}={}){if(this.takeOffOverlay(),this.isWork=e,this.whyNotInstalled=void 0,this.trackedListing=await this.tracked.moveTo(t,e),!(0,i.existsSync)(this.dir))throw new b.P_(`There is no ${(0,n.relative)(
this.root,this.dir)} at ${t.slice(0,12)}.`);this.packages.areOwnOutdated&&this.useTodaysPackages(),await this.putInOrder(),this.plan=(e?void 0:await this.job.planIn?.(this))??this.job.plan,this.isUsed=!1}async lay(t={},e){(this.isUsed||e)&&(this.takeOffOverlay(),await this.tracked.restore(),await this.putInOrder(e)),this.isUsed=!0,this.write(t)}write(t){for(const[e,o]of Object.entries(t)){const s=this.fileAt(e),l=(0,i.statSync)(s,{throwIfNoEntry:!1})?.mode;this.overlay[e]=o,(0,i.rmSync)(s,{force:!0}),
o!==null&&((0,i.mkdirSync)((0,n.dirname)(s),{recursive:!0}),(0,i.writeFileSync)(s,o,{mode:l}))}}async installOwnPackages(){const{differing:t}=this.packages,{setup:e}=this.job.plan;try{const o=this.packages.installsFor(e);await this.lay(),await this.makeEnvironment(e?"setup":"build");const s={...(0,P.h)(this,this.job),sandbox:this.confinement(!0)};await this.packages.install(o,s,e!==void 0);for(const{lastingEnv:l}of o)Object.assign(this.scratch.env,l)}catch(o){const s=e?"":' Give the command that\
 installs them as "setup" in .quality-ratchet.json.';this.whyNotInstalled=`It asks for other dependencies in ${(0,R.yU)(t)}. ${(0,b.rl)(o)}${s}`,this.useTodaysPackages()}}close(){try{this.packages.keepTodays(),this.folder.remove()}catch{}}useTodaysPackages(){this.packages.useTodays(),this.hasEnvironment=!1}async putInOrder(t=e=>this.isWork||e.kind!=="output"){const e=new Map(this.trackedListing),{ownPaths:o}=this.packages,s=this.ignored.environments.map(d=>(0,n.join)(this.root,d)),l=L.ECOSYSTEMS.
flatMap(d=>d.keptBetweenRuns?.(this.places)??[]);for(const d of[...o??[],...s,...l])(0,$.An)(e,d,$.ic);for(const d of this.ignored.items)if(!(d.kind==="packages"?o:!t(d)))for(const[p,a]of d.entries)(0,$.An)(e,p,a);(0,$.e7)((0,n.dirname)(this.root),e),(0,$.e7)(this.folder.temporary,new Map),this.hasEnvironment||await this.makeEnvironment((0,U.N_)(this.job.plan)?"build":"tests")}async makeEnvironment(t){const{temporary:e}=this.folder;this.scratch.env=await _(this.places,{temporary:e,purpose:t,signal:this.
job.signal}),this.hasEnvironment=!0}confinement(t){const{sandbox:e,original:o,folder:s}=this;if(e.kind!=="confining")return;const l=(this.job.plan.sandbox?.write??[]).map(a=>(0,n.resolve)(o.dir,a.replace(/^~(?=$|\/)/,j.homedir))),p=[s.path,s.temporary,this.places.sharedCaches,...l].filter(i.existsSync).map(a=>i.realpathSync.native(a));return()=>e.prefix({writable:p,network:t})}takeOffOverlay(){for(const t of Object.keys(this.overlay))(0,$.dM)(this.fileAt(t));this.overlay={}}fileAt(t){const e=(0,n.
join)(this.root,t),o=(0,m.Zv)(e).find(s=>(0,i.existsSync)(s))??"";if((0,m.UO)(this.folder.path,i.realpathSync.native(o)))return e;throw new b.P_(`${t} lies outside the scratch copy, so it cannot be changed there.`)}}}),3613:((nt,D,r)=>{r.d(D,{DD:()=>U,F9:()=>L,Ol:()=>H});var i=r(697);const j=/\b(EACCES|EPERM|EROFS|PermissionError)\b|permission denied|operation not permitted/i,n=/\b(ECONNREFUSED|ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|connection refused|network is unreachable|name resolution|fetch failed|could not connect/i,
m=/\b(ENOENT|ERR_MODULE_NOT_FOUND|ModuleNotFoundError|ImportError|FileNotFoundError)\b|cannot find (module|package)|no such file|failed to (resolve|load)|not found/i,b='"sandbox": { "write": ["PATH"] }',R='"sandbox": { "network": true }';function L(g,S){if(S.whyNotInstalled)return S.whyNotInstalled;const P=S.sandbox.kind==="confining";if(P&&j.test(g))return`The sandbox lets tests write only to the copy and its temporary folder. To allow more: ${b}.`;if(P&&!S.hasNetwork&&n.test(g))return`The sand\
box lets tests reach no running service and no other host. If damaged code may use those: ${R}.`;if(!m.test(g))return;const{missingOutput:F,ignored:$}=S;return F.length>0?U(F):$.tooLarge.length>0?`The copy lacks ${(0,i.yU)($.tooLarge)}, too large to copy.`:void 0}function U(g){return`${(0,i.yU)(g)} may have been built from today's source, so another revision does not get it. Give the command that makes it as "build" in .quality-ratchet.json.`}function H(g,S){const P=S.sandbox.kind==="confining"?
`If they need ${S.hasNetwork?"":`a service, set ${R}; if `}to write outside the project, set ${b}.`:"They may depend on an absolute path, or on a folder beside the repository.";return L(g,S)??P}}),9120:((nt,D,r)=>{r.d(D,{n:()=>h,G:()=>E});var i=r(1421),j=r(8474),n=r(3024),m=r(7030),b=r(8161),R=r(6760),L=r(7975),U=r(1189),H=r.n(U),g=r(6069);const S={connect:[42,203],sendto:[44,206],sendmsg:[46,211],sendmmsg:[307,269],bind:[49,200],listen:[50,201],truncate:[76,45],chmod:[90,-1],fchmod:[91,52],fchmodat:[
268,53],fchmodat2:[452,452],chown:[92,-1],lchown:[94,-1],fchown:[93,55],fchownat:[260,54],utime:[132,-1],utimes:[235,-1],utimensat:[280,88],kill:[62,129],io_uring_setup:[425,425],prctl:[157,167],seccomp:[317,277]},P=["connect","sendmsg","sendmmsg","bind","listen"],F=["truncate","chmod","fchmod","fchmodat","fchmodat2","chown","lchown","fchown","fchownat","utime","utimes","utimensat"],$=["null","zero","full","random","urandom","tty","ptmx","pts","shm"];function W(k,{writable:v,network:A}){const C=[
"x64","arm64"].indexOf(process.arch);if(C<0)throw new g.P_(`it knows x64 and arm64, not ${process.arch}`);const I=O=>S[O][C]??-1,M=Object.keys(S).map(O=>`${O} ${I(O)}`).join(" "),y=Z(I,A).toString("hex"),w=[...v,...$.map(O=>`/dev/${O}`)];return[k,"-e",J,"--",M,y,String(w.length),...w]}function Z(k,v){const[A,C]=[0,4],I=T=>16+8*T,M=T=>[32,0,0,T],y=(T,K)=>[21,0,K,T],w=T=>[6,0,0,T],[O,G]=[w(2147418112),w(2143289344)],[Q,at]=[w(327681),w(327718)],V=(T,...K)=>k(T)<0?[]:[y(k(T),K.length),...K],ot=[M(C),
[21,1,0,process.arch==="x64"?3221225534:3221225655],at,M(A),...V("io_uring_setup",at),...V("kill",M(I(0)),y(4294967295,1),Q,O),...[...F,...v?[]:P].flatMap(T=>V(T,G)),...v?[]:V("sendto",M(I(5)),y(0,1),O,G),O],et=Buffer.alloc(8*ot.length);return ot.forEach(([T,K,ct,rt],it)=>{et.set([T,0,K,ct],8*it),et.writeUInt32LE(rt,8*it+4)}),et}const J=String.raw`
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
`;function q({writable:k,network:v},A=v?[]:tt()){const C=k.map((w,O)=>`(subpath (param "PATH${O}"))`),I=["(deny network-outbound)",'(allow network-outbound (remote ip "localhost:*"))',...C.map(w=>`(allow network-outbound (remote unix-socket ${w}))`),...A.map(w=>`(deny network-outbound (remote ip "localhost:${w}"))`)],M=["(version 1)","(allow default)","(deny file-write*)",`(allow file-write* (subpath "/dev") ${C.join(" ")})`,"(deny signal)","(allow signal (target same-sandbox))",...v?[]:I];return[
"/usr/bin/sandbox-exec",...k.flatMap((w,O)=>["-D",`PATH${O}=${w}`]),"-p",M.join(`
`)]}function tt(){return f((0,i.execFileSync)("/usr/sbin/netstat",["-an"],{encoding:"utf8"}))}function f(k){const v=k.matchAll(/^(?:tcp|udp)\S*\s+\d+\s+\d+\s+\S+\.(\d+)\s+\*\.\*/gm);return[...new Set(Array.from(v,([,A])=>Number(A)))]}const h="If this machine and the services that it reaches are disposable, set QUALITY_RATCHET_SANDBOX=off.";let u;async function E(k=process.env){const{QUALITY_RATCHET_SANDBOX:v="",RUNNER_ENVIRONMENT:A,ACT:C}=k;if(v==="off")return{kind:"off",because:"QUALITY_RATCHET\
_SANDBOX is off"};if(v!=="")throw new g.P_(`QUALITY_RATCHET_SANDBOX is "${v}". Set it to off, or unset it.`);return A==="github-hosted"&&!C?{kind:"off",because:"a GitHub-hosted runner is disposable"}:u??=_()}const x=`
use Socket;
my ($inside, $outside, $port) = @ARGV;
print 'inside' if open my $own, '>', $inside;
print 'outside' if open my $foreign, '>', $outside;
socket my $socket, AF_INET, SOCK_STREAM, 0;
print 'server' if connect $socket, pack_sockaddr_in($port, INADDR_LOOPBACK);
`;async function _(){const k=y=>({kind:"none",because:y});if(process.platform!=="linux"&&process.platform!=="darwin")return k("this system offers none");const v=await H()("perl",{nothrow:!0});if(!v)return k("perl is not installed");const A=process.platform==="linux"?"Landlock with seccomp":"sandbox-exec",C=y=>process.platform==="linux"?W(v,y):q(y),I=(0,n.mkdtempSync)((0,R.join)(n.realpathSync.native((0,b.tmpdir)()),"quality-ratchet-")),M=(0,m.createServer)(y=>y.destroy());try{await(0,j.once)(M.listen(
0,"127.0.0.1"),"listening");const y=(0,R.join)(I,"inside");(0,n.mkdirSync)(y);const[w="",...O]=C({writable:[y],network:!1}),G=[(0,R.join)(y,"file"),(0,R.join)(I,"file"),String(M.address().port)],{stdout:Q}=await(0,L.promisify)(i.execFile)(w,[...O,v,"-e",x,...G],{timeout:1e4});return Q==="inside"?{kind:"confining",name:A,prefix:C}:k(`${A} did not hold in a trial`)}catch(y){const w=y.stderr??(0,g.bD)(y);return k(`${A} does not start here (${w.trim().split(`
`).at(-1)??""})`)}finally{M.close(),(0,n.rmSync)(I,{recursive:!0,force:!0})}}})};
