export const id=4566,ids=[4566,8279],modules={16150:((X,F,l)=>{l.r(F),l.d(F,{RUNNER_NAMES:()=>O,buildNeededIn:()=>v,callsRunner:()=>I,detectRunner:()=>R,ecosystemOf:()=>S,lintersOf:()=>y,openCalledBy:()=>T,openRunner:()=>W,readsNoSource:()=>_,scriptsIn:()=>N,toolFolders:()=>g,toolchainsOf:()=>$,workspaceFolders:()=>h});var a=l(73024),A=l.n(a),i=l(3632),w=l(3552),x=l(21604);const b=w.S.flatMap(({runners:f})=>f),O=b.map(({name:f})=>f);async function R(f,p=w.S){for(const m of p.flatMap(({runners:j})=>j)){
const j=await m.open(f);if(await j?.close?.(),j)return m}return null}async function W(f,p){const m=w.S.find(j=>j.runners.some(P=>P.id===f))?.runners??[];for(const j of m.toSorted((P,H)=>+(H.id===f)-+(P.id===f))){const P=await j.open(p);if(P)return P}return null}async function T(f,p){if(/junit|outputFile|-json|reporter-destination|-coverprofile/i.test(f))return null;const j=/[$`*?~<>;&|\n]/.test(f.replace(/'[^']*'/g,""))?[]:(0,i.K)(f)[0]?.map(({text:P})=>P)??[];for(const P of b){const H=await P.recognise?.(
f,j,p);if(H)return H}return null}async function I(f,p){const m=await T(f,p);return await m?.close?.(),m!==null}async function N(f){for(const{scripts:p}of w.S){const m=await p?.namesIn(f);if(p&&m)return{names:m,scripts:p}}return null}async function g(f){const p=[];for(const m of w.S)p.push(...await m.toolFolders?.(f)??[]);return p.filter(a.existsSync)}async function h(f){const p=await Promise.all(w.S.flatMap(({workspace:m})=>m?(0,x.lS)(f,m):[]));return[...new Set(p.flat())].sort()}async function y(f){
const p={};for(const m of w.S)Object.assign(p,await m.linters?.(f));return p}async function _(f,p){for(const m of w.S)if(await m.readsNoSource?.(f,p))return!0;return!1}async function v(f,p){return(await Promise.all(w.S.flatMap(j=>j.neededBuild?.(f,p)??[]))).filter(Boolean).join(" && ")||void 0}async function $(f,p,m){const j=[...new Set([".",...p])],P=[];for(const H of w.S)P.push(...[await H.toolchain?.(f,j,m)??[]].flat());return P}function S(f){return w.S.find(({source:p})=>p.test(f))}}),55301:((X,F,l)=>{
l.d(F,{PY:()=>w,R8:()=>x,xM:()=>A});var a=l(43574);function A(b){return new Map(b?.filter(({outcome:O})=>O==="failed").map(O=>[(0,a.ec)(O),O]))}const i=/(?:[a-z]:)?[\\/][^\s'"`]*[\\/]|:\d+\b|0x[\da-f]+|[\da-f-]{12,}|[\d.]+ ?m?s\b|\d{4}-\d\d-\d\d[T ][\d:.]+/gi;function w(b,O,R=!1){const W=({message:T=""})=>T.replace(i,"").replace(R?/[\d.]+/g:/^/,"");return b?.outcome==="failed"&&O?.outcome==="failed"&&W(b)===W(O)}function x(b){const O=b.flatMap(({file:R})=>R??[]);return O.length===b.length?[...new Set(
O)]:void 0}}),71638:((X,F,l)=>{l.d(F,{Ss:()=>w,du:()=>i});var a=l(73073);function A(g,h){return(0,a.Ii)(g,["rev-parse","--verify","--quiet","--end-of-options",h])}function i(g,h){return A(g,`${h}^{commit}`)}function w(g,h){return A(g,`${h}^{tree}`)}function x(g,h){return i(g,`refs/heads/${h}`)}async function b(g,h,y){return await tryGit(g,["merge-base","--is-ancestor","--end-of-options",h,y])!==null}function O(g,h,y){return tryGit(g,["merge-base","--end-of-options",h,y])}async function R(g,h,y){
const _=y===void 0?[]:[`--max-count=${y}`];return(await tryGit(g,["rev-list",..._,"--end-of-options",...h,"--"]))?.split(`
`).filter(Boolean)??[]}async function W(g,h,y){return!await git(g,["rev-list","--max-count=1",y,"--not",h,"--remotes"])}async function T(g){return[...(await tryGit(g,["reflog","show","--no-show-signature","--format=%H %gs","HEAD","--"])??"").matchAll(/^(\w+) (.*)$/gm)].map(([,y="",_=""])=>({id:y,action:_}))}async function I(g){const y=["refs/remotes/origin/HEAD",...["main","master"].flatMap(f=>[`refs/heads/${f}`,`refs/remotes/origin/${f}`])],_=await tryGit(g,["for-each-ref","--format=%(refname) \
%(symref)",...y])??"",v=new Map(_.split(`
`).map(f=>f.split(" "))),$=y.find(f=>v.has(f)),S=$&&(v.get($)||$);return S?{name:S.replace(/^refs\/(heads|remotes\/origin)\//,""),ref:S}:null}async function N({root:g,commit:h,branch:y},_){if(!h)throw new Refusal("There is no commit to compare with yet. Commit first.");if(_!==void 0){const p=await i(g,_);if(!p)throw new Refusal(`--base ${_} names no commit in this clone. Check the name, or fetch it.`);return await O(g,p,h)??p}const v=await I(g);if(!v||v.name===y)return h;const $=await O(g,v.ref,
h);if(!$)throw new Refusal(`HEAD and ${v.name} have no commit in common in this clone. Run \`git fetch --unshallow\`, or give --base.`);const S=await x(g,v.name),f=S&&await O(g,S,h);return f&&await b(g,$,f)?f:$}}),3725:((X,F,l)=>{l.d(F,{h:()=>A});var a=l(49192);function A(i,w){const{output:x=null,log:b,timeoutMs:O,memoryLimit:R,signal:W,failFast:T}=w,{env:I,sandbox:N}=i.scratch??{},g={timeoutMs:O,memoryLimit:R,signal:W,sandbox:N};return{cwd:i.dir,env:{...(0,a.uk)(),...I},output:x,log:b,...g,endsLeftovers:T}}}),
98279:((X,F,l)=>{l.r(F),l.d(F,{runMetrics:()=>R});var a=l(76760),A=l.n(a),i=l(16150),w=l(48265),x=l(81186),b=l(23878),O=l(3725);async function R(T,I,N,g=[]){const h={values:{},unchecked:[]};for(const{folder:y,name:_,source:v}of(0,w.Ps)(I)){const $=g.find(({project:p})=>p===w.pX||p===y),S={...(0,O.h)(T,N),cwd:(0,a.join)(T.dir,y)},f=typeof v=="number"?{value:v}:$?{cause:`The metric ${_} has no value. ${$.cause}`}:await W(_,v,S);"value"in f?(h.values[y]??={})[_]=f.value:(h.unchecked.push({rule:"met\
ric-worse",cause:f.cause}),"isNotANumber"in f&&(h.notANumber??=f.cause))}return h}async function W(T,I,N){const g={stdout:"",stderr:""},{exitCode:h,exceeded:y,tail:_}=await(0,x.ql)({program:I,path:await(0,i.toolFolders)(N)},{...N,output:null,printed:g}),v=g.stdout.trim().split(`
`).at(-1)??"",$=(0,b.Po)(v);if($!==null&&(h===0||h===1&&g.stderr.trim()===""))return{value:$};if(h===0)return{cause:(0,b.Qx)(T,v),isNotANumber:!0};const S=y?`ran out of ${y}.`:`failed: ${_.split(`
`).at(-1)?.slice(0,300)||"it printed nothing."}`;return{cause:`The metric ${T} has no value, as \`${I}\` ${S}`}}}),19955:((X,F,l)=>{l.d(F,{Bw:()=>Ot,kH:()=>ce});var a=l(73024),A=l(48161),i=l(76760),w=l(75997),x=l(36069),b=l(40697),O=l(3552),R=l(48265),W=l(35986),T=l(34944),I=l(31421),N=l(78474),g=l(77030),h=l(57975),y=l(11189),_=l.n(y);const v={connect:[42,203],sendto:[44,206],sendmsg:[46,211],sendmmsg:[307,269],bind:[49,200],listen:[50,201],truncate:[76,45],chmod:[90,-1],fchmod:[91,52],fchmodat:[
268,53],fchmodat2:[452,452],chown:[92,-1],lchown:[94,-1],fchown:[93,55],fchownat:[260,54],utime:[132,-1],utimes:[235,-1],utimensat:[280,88],kill:[62,129],io_uring_setup:[425,425],prctl:[157,167],seccomp:[317,277]},$=["connect","sendmsg","sendmmsg","bind","listen"],S=["truncate","chmod","fchmod","fchmodat","fchmodat2","chown","lchown","fchown","fchownat","utime","utimes","utimensat"],f=["null","zero","full","random","urandom","tty","ptmx","pts","shm"];function p(n,{writable:t,network:e}){const o=[
"x64","arm64"].indexOf(process.arch);if(o<0)throw new x.P_(`it knows x64 and arm64, not ${process.arch}`);const s=d=>v[d][o]??-1,c=Object.keys(v).map(d=>`${d} ${s(d)}`).join(" "),r=m(s,e).toString("hex"),u=[...t,...f.map(d=>`/dev/${d}`)];return[n,"-e",j,"--",c,r,String(u.length),...u]}function m(n,t){const[e,o]=[0,4],s=M=>16+8*M,c=M=>[32,0,0,M],r=(M,G)=>[21,0,G,M],u=M=>[6,0,0,M],[d,k]=[u(2147418112),u(2143289344)],[E,L]=[u(327681),u(327718)],K=(M,...G)=>n(M)<0?[]:[r(n(M),G.length),...G],B=[c(o),
[21,1,0,process.arch==="x64"?3221225534:3221225655],L,c(e),...K("io_uring_setup",L),...K("kill",c(s(0)),r(4294967295,1),E,d),...[...S,...t?[]:$].flatMap(M=>K(M,k)),...t?[]:K("sendto",c(s(5)),r(0,1),d,k),d],U=Buffer.alloc(8*B.length);return B.forEach(([M,G,et,Z],Q)=>{U.set([M,0,G,et],8*Q),U.writeUInt32LE(Z,8*Q+4)}),U}const j=String.raw`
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
`;function P({writable:n,network:t},e=t?[]:H()){const o=n.map((u,d)=>`(subpath (param "PATH${d}"))`),s=["(deny network-outbound)",'(allow network-outbound (remote ip "localhost:*"))',...o.map(u=>`(allow network-outbound (remote unix-socket ${u}))`),...e.map(u=>`(deny network-outbound (remote ip "localhost:${u}"))`)],c=["(version 1)","(allow default)","(deny file-write*)",`(allow file-write* (subpath "/dev") ${o.join(" ")})`,"(deny signal)","(allow signal (target same-sandbox))",...t?[]:s];return[
"/usr/bin/sandbox-exec",...n.flatMap((u,d)=>["-D",`PATH${d}=${u}`]),"-p",c.join(`
`)]}function H(){return C((0,I.execFileSync)("/usr/sbin/netstat",["-an"],{encoding:"utf8"}))}function C(n){const t=n.matchAll(/^(?:tcp|udp)\S*\s+\d+\s+\d+\s+\S+\.(\d+)\s+\*\.\*/gm);return[...new Set(Array.from(t,([,e])=>Number(e)))]}const D="If this machine and the services that it reaches are disposable, set QUALITY_RATCHET_SANDBOX=off.";let z;async function q(n=process.env){const{QUALITY_RATCHET_SANDBOX:t="",RUNNER_ENVIRONMENT:e,ACT:o}=n;if(t==="off")return{kind:"off",because:"QUALITY_RATCHET_\
SANDBOX is off"};if(t!=="")throw new x.P_(`QUALITY_RATCHET_SANDBOX is "${t}". Set it to off, or unset it.`);return e==="github-hosted"&&!o?{kind:"off",because:"a GitHub-hosted runner is disposable"}:z??=nt()}const st=`
use Socket;
my ($inside, $outside, $port) = @ARGV;
print 'inside' if open my $own, '>', $inside;
print 'outside' if open my $foreign, '>', $outside;
socket my $socket, AF_INET, SOCK_STREAM, 0;
print 'server' if connect $socket, pack_sockaddr_in($port, INADDR_LOOPBACK);
`;async function nt(){const n=r=>({kind:"none",because:r});if(process.platform!=="linux"&&process.platform!=="darwin")return n("this system offers none");const t=await _()("perl",{nothrow:!0});if(!t)return n("perl is not installed");const e=process.platform==="linux"?"Landlock with seccomp":"sandbox-exec",o=r=>process.platform==="linux"?p(t,r):P(r),s=(0,a.mkdtempSync)((0,i.join)(a.realpathSync.native((0,A.tmpdir)()),"quality-ratchet-")),c=(0,g.createServer)(r=>r.destroy());try{await(0,N.once)(c.
listen(0,"127.0.0.1"),"listening");const r=(0,i.join)(s,"inside");(0,a.mkdirSync)(r);const[u="",...d]=o({writable:[r],network:!1}),k=[(0,i.join)(r,"file"),(0,i.join)(s,"file"),String(c.address().port)],{stdout:E}=await(0,h.promisify)(I.execFile)(u,[...d,t,"-e",st,...k],{timeout:1e4});return E==="inside"?{kind:"confining",name:e,prefix:o}:n(`${e} did not hold in a trial`)}catch(r){const u=r.stderr??(0,x.bD)(r);return n(`${e} does not start here (${u.trim().split(`
`).at(-1)??""})`)}finally{c.close(),(0,a.rmSync)(s,{recursive:!0,force:!0})}}var ct=l(3725),St=l(77598);function kt(n,t){const e=(0,a.existsSync)(n)&&(0,a.statSync)(n).isFile();try{(0,a.symlinkSync)(n,t,e?"file":"junction")}catch(o){if(!e||o.code!=="EPERM")throw o;(0,a.copyFileSync)(n,t)}}const tt={kind:"folder"},lt={kind:"spared"};function J(n,t,e){const o=n.get(t);return o?o.kind==="folder"&&e.kind==="folder":(0,i.dirname)(t)!==t&&!J(n,(0,i.dirname)(t),tt)?!1:(n.set(t,e),!0)}function dt(n,t){const e=new Set,
o=c=>{for(const r of(0,a.readdirSync)(c)){const u=c+i.sep+r,d=t.get(u);d?.kind!=="spared"&&(d&&xt(u,d)?e.add(u):Y(u),d?.kind==="folder"&&e.has(u)&&o(u))}};o(n);const s=[...t].filter(([c])=>c.length>n.length&&!e.has(c));for(const[c,r]of s)r.kind!=="link"&&bt(c,r);for(const[c,r]of s)r.kind==="link"&&kt(r.target,c)}function xt(n,t){const e=(0,a.lstatSync)(n);return t.kind==="link"?e.isSymbolicLink()&&(0,a.readlinkSync)(n)===t.target:t.kind!=="file"?e.isDirectory()&&(e.mode&384)===384:e.size===t.size&&
e.mode===t.mode&&Math.abs(e.mtimeMs-t.mtimeMs)<.01}function bt(n,t){if(t.kind==="folder"&&(0,a.mkdirSync)(n),t.kind==="file")try{(0,a.copyFileSync)(t.source,n,a.constants.COPYFILE_FICLONE),(0,a.utimesSync)(n,t.mtimeMs/1e3,t.mtimeMs/1e3)}catch(e){if(!["EACCES","EPERM","EBUSY","ENOENT"].includes(e.code??""))throw e}}function Y(n){const t=()=>(0,a.rmSync)(n,{recursive:!0,force:!0,maxRetries:3});try{t()}catch{ft(n),t()}}function ft(n){if((0,a.lstatSync)(n).isDirectory()){(0,a.chmodSync)(n,448);for(const t of(0,a.
readdirSync)(n))ft((0,i.join)(n,t))}}const ut="quality-ratchet-copy-",Mt=7,At=5;class Tt{path;temporary;kept;releases;constructor(t){const e=(0,St.createHash)("sha256").update(`${(0,A.homedir)()}\0${t}`).digest("hex").slice(0,10);this.path=Pt((0,i.join)(jt(),ut+e)),this.kept=`${this.path}.kept`,this.temporary=(0,a.mkdtempSync)((0,i.join)(a.realpathSync.native(process.platform==="darwin"?"/tmp":(0,A.tmpdir)()),"qr")),this.releases=[this.path,this.temporary].map(o=>(0,T.R)({folder:o}))}takeKept(t){
!ot(this.kept)||!(0,a.existsSync)(this.keptAs(t))||(0,a.existsSync)(t)||((0,a.mkdirSync)((0,i.dirname)(t),{recursive:!0}),(0,a.renameSync)(this.keptAs(t),t))}keep(t){!(0,a.existsSync)(t)||a.realpathSync.native(t)!==t||((0,a.mkdirSync)(this.kept,{recursive:!0,mode:448}),ot(this.kept)&&(Y(this.keptAs(t)),(0,a.renameSync)(t,this.keptAs(t))))}remove(){Y(this.path),Y(this.temporary);for(const t of this.releases)t();It((0,i.dirname)(this.path))}keptAs(t){return(0,i.join)(this.kept,encodeURIComponent((0,w.
yV)(this.path,t)))}}function jt(){try{return(0,a.accessSync)("/var/tmp",a.constants.W_OK),a.realpathSync.native((0,A.tmpdir)()==="/tmp"?"/var/tmp":(0,A.tmpdir)())}catch{return a.realpathSync.native((0,A.tmpdir)())}}function Pt(n){for(let t=1;;t++){const e=t===1?n:`${n}-${t}`;try{return(0,a.mkdirSync)(e,{mode:448}),e}catch(o){if(o.code!=="EEXIST")throw o}}}function ot(n){const t=(0,a.lstatSync)(n,{throwIfNoEntry:!1});return t?.isDirectory()===!0&&t.uid===(process.getuid?.()??t.uid)}function It(n){
const t=(0,a.readdirSync)(n).map(s=>(0,i.join)(n,s)).filter(s=>(0,i.basename)(s).startsWith(ut)&&ot(s)).map(s=>({path:s,age:Date.now()-((0,a.lstatSync)(s,{throwIfNoEntry:!1})?.mtimeMs??0)})).sort((s,c)=>s.age-c.age),e=t.filter(({path:s})=>s.endsWith(".kept")).slice(At),o=t.filter(({age:s})=>s>Mt*864e5);for(const{path:s}of[...e,...o])Y(s)}var ht=l(80740);function Dt(n){const t=(0,i.join)((0,ht.iR)(process.env),"quality-ratchet","copies");try{return(0,a.mkdirSync)(t,{recursive:!0}),t}catch{return n}}
async function Rt(n,{temporary:t,purpose:e,signal:o}){const s={TMPDIR:t,TEMP:t,TMP:t,XDG_CACHE_HOME:n.caches},c=(0,ct.h)(n.original,{signal:o});for(const d of O.S)Object.assign(s,await d.prepareCopy?.(n,e,c));const r=d=>{if(!(0,i.isAbsolute)(d)||!(0,w.UO)(n.original.root,d))return d;const k=(0,i.join)(n.root,(0,i.relative)(n.original.root,d));return(0,a.existsSync)(k)?k:d},u=Object.entries({...c.env,...s}).flatMap(([d,k])=>{const E=k.split(i.delimiter).map(r).join(i.delimiter);return E===k?[]:[[
d,E]]});return{...s,...Object.fromEntries(u)}}var mt=l(52792),V=l(73073);const Nt=["index.sparse","core.splitIndex","core.fsmonitor","core.untrackedCache"].flatMap(n=>["-c",`${n}=false`]);class it{repository;folder;index;facts;tree="";gitFiles={};constructor(t,e,o,s){this.repository=t,this.folder=e,this.index=o,this.facts=s}static async open(t,e,o){return new it(t,e,o,await Ct(t))}async moveTo(t,e){const{root:o,commonDir:s,commit:c,branch:r}=this.repository,u=`${t}^{commit}
${t}^{tree}
`,[d=c,k]=(await(0,V.$Y)(o,["cat-file","--batch-check=%(objectname)"],{input:u})).split(`
`).map(B=>B.includes(" ")?void 0:B);if(!k)throw new x.P_(`This clone does not have ${t}. Fetch it.`);this.tree=k;const{config:E,refs:L}=this.facts,K=(0,i.join)(s,"shallow");return this.gitFiles={HEAD:r?`ref: refs/heads/${r}
`:`${d??""}
`,config:E,"objects/info/alternates":`${(0,i.join)(s,"objects")}
`,"packed-refs":L,"info/exclude":e.map(B=>`/${B.replace(/[\\*?[ ]/g,"\\$&")}
`).join(""),...r&&d&&{[`refs/heads/${r}`]:`${d}
`},...(0,a.existsSync)(K)&&{shallow:(0,a.readFileSync)(K)}},await this.restore(),Ut(await this.git(["ls-files","-z","-t","--stage"]))}async restore(){const t=(0,i.join)(this.folder,".git");(0,a.rmSync)(t,{recursive:!0,force:!0}),(0,a.mkdirSync)((0,i.join)(t,"refs"),{recursive:!0}),await this.git(["read-tree","--reset","-u","--no-recurse-submodules",this.tree]);for(const[e,o]of Object.entries(this.gitFiles))(0,a.mkdirSync)((0,i.dirname)((0,i.join)(t,e)),{recursive:!0}),(0,a.writeFileSync)((0,i.join)(
t,e),o);(0,a.copyFileSync)(this.index,(0,i.join)(t,"index"))}git(t){const e={GIT_DIR:this.repository.gitDir,GIT_WORK_TREE:this.folder,GIT_INDEX_FILE:this.index};return(0,V.$Y)(this.folder,[...Nt,...t],{env:{...e,...this.facts.env}})}}async function Ct({root:n}){const t=String.raw`^(user\.|remote\..*\.(url|fetch)$|branch\.|extensions\.objectformat$)`,[e,o,s]=await Promise.all([(0,V.Ii)(n,["config","--local","-z","--get-regexp",t]),(0,V.Ii)(n,["show-ref"]),(0,V.BQ)(n,["ls-files","-z","--",":(attr:\
filter=lfs)"])]);return{config:`[core]
repositoryformatversion = 1
${[...(e??"").matchAll(/(\w+)\.(?:([^\0\n]*)\.)?([\w-]+)\n([^\0]*)\0/g)].map(([,r="",u,d="",k])=>`[${r}${u?` ${JSON.stringify(u)}`:""}]
${d} = ${JSON.stringify(k)}
`).join("")}`,refs:o?`${o}
`:"",env:{GIT_LFS_SKIP_SMUDGE:s.some(r=>Lt((0,i.join)(n,r)))?"1":"0"}}}function Lt(n){const t=(0,a.lstatSync)(n,{throwIfNoEntry:!1});return t?.isFile()===!0&&t.size<1024&&(0,a.readFileSync)(n,"latin1").startsWith("version https://git-lfs")}function Ut(n){const t={files:[],links:[],submodules:[]};for(const[,e,o="",s=""]of n.matchAll(/(?<=^|\0)H (\d+) (\w+) \d\t([^\0]*)/g))e==="160000"?t.submodules.push({path:s,commit:o}):t[e==="120000"?"links":"files"].push(s);return t}async function pt(n,t){const o=[
"--others","--ignored","--directory","--exclude-standard",...t.map(c=>`--exclude=${c}`)],s=await(0,V.BQ)(n,["ls-files","-z",...o]);return s.filter((c,r)=>!(c.endsWith("/")&&s[r+1]?.startsWith(c))).map(c=>c.replace(/\/$/,""))}var Ft=l(13400),Bt=l(71638);const Wt=12e4;async function yt(n){if(!(0,a.existsSync)((0,i.join)(n,".gitmodules")))return[];const e=(await(0,V.BQ)(n,["ls-files","-z","--stage"])).flatMap(s=>/^160000 .*?\t(.*)$/s.exec(s)?.[1]??[]).filter(s=>(0,a.existsSync)((0,i.join)(n,s,".git"))),
o=await Promise.all(e.map(s=>yt((0,i.join)(n,s))));return e.flatMap((s,c)=>[s,...(o[c]??[]).map(r=>`${s}/${r}`)])}async function Kt(n,t,e){const o=(0,i.join)(n.root,t),s=(0,a.existsSync)((0,i.join)(o,".git"))?await(0,W.W1)(o):Ht(n,t);if(!s||await(0,Bt.du)(s.root,e))return s;const c=(0,a.existsSync)((0,i.join)(s.commonDir,"shallow"))?["--depth=1"]:[];return await(0,V.$Y)(s.root,[...Ft.tH,...c,"origin",e],{signal:AbortSignal.timeout(Wt)}).catch(r=>{throw new x.P_(`The submodule ${t} lacks ${e.slice(
0,7)}, and ${(0,x.bD)(r)}`)}),s}function Ht({root:n,gitDir:t},e){const o=(0,i.join)(t,"modules",e);return!(0,a.existsSync)((0,i.join)(n,e,".git"))&&(0,a.existsSync)(o)&&!Gt((0,i.join)(n,e))?{root:o,gitDir:o,commonDir:o}:null}function Gt(n){return(0,a.lstatSync)(n,{throwIfNoEntry:!1})?.isDirectory()===!0&&(0,a.readdirSync)(n).length===0}const $t=/^(\.git|__pycache__|\.\w+[_-]?cache|\.vite(st|-temp)?|\.tox|\.nox|\.hypothesis|\.turbo|\.nx|\.gradle|\.nyc_output|\.stryker-tmp|\.coverage|coverage|htmlcov|lcov-report|.*\.log)$/,
zt=/^\.(cache|tmp|vite(st|-temp)?)$/,rt=/^(node_modules|bower_components|vendor|site-packages|__pypackages__|\.pixi|\.yarn|\.pnp\..*)$/,Qt=/^\.env|^[^.]*(version|local|secret|settings|config|env)|\.(local|config|egg-info)\b|^\.(?!next|nuxt|output|svelte-kit|cache|tsbuild)/i,Xt=/^(dist|_?build|out|target|\.next|\.nuxt|\.output|\.svelte-kit)$/,Yt=/\.([cm]?[jt]sx?|css|py|go|rs|so|pyd|dylib|dll|exe|node|wasm|class|jar|whl|tsbuildinfo)$/,at={bytes:200*2**20,files:1e4},Vt={bytes:2**30,files:5e4},gt={bytes:4*
2**30,files:4e5};class wt{roots;mayLinkOut;items=[];environments=[];tooLarge=[];room={packages:{...gt},others:{...Vt}};constructor(t,e){this.roots=t,this.mayLinkOut=e}async find({withPackages:t=!0}={}){const{original:e}=this.roots;for(const s of["",...await yt(e)]){const c=await pt((0,i.join)(e,s),[...mt.ar,".venv","venv"]);for(const r of c)(t||!rt.test((0,i.basename)(r)))&&this.add(i.posix.join(s,r))}const o=(0,w.Zv)(e).find(s=>(0,a.existsSync)((0,i.join)(s,"node_modules")));o&&t&&this.add("../\
node_modules",(0,i.join)(o,"node_modules"))}pathsOf(...t){return this.items.flatMap(({kind:e,path:o})=>t.includes(e)?o:[])}add(t,e=(0,i.join)(this.roots.original,t)){const o=(0,i.basename)(t),s=K=>(0,a.existsSync)((0,i.join)(e,K));if(s("pyvenv.cfg")||s("conda-meta"))return void this.environments.push(t);const c=s(".git")&&!s(".git/HEAD");if($t.test(o)||c||s("CACHEDIR.TAG"))return;const r=rt.test(o),u=r?this.room.packages:this.room.others,d=r?u:{bytes:Math.min(u.bytes,at.bytes),files:Math.min(u.files,
at.files)},k=(0,i.join)(this.roots.copy,t);let E=this.list(e,k,{most:d,isPackages:r});if(!E&&r&&this.mayLinkOut&&(E=this.list(e,k,{most:d,isPackages:r,asLinks:!0})),!E)return void this.tooLarge.push(t);u.bytes-=E.bytes,u.files-=E.entries.size;const L=r?"packages":Jt(o,E.entries);this.items.push({path:t,kind:L,...E})}entriesForLink(t){const e=(0,i.join)(this.roots.copy,t),o=(0,a.readlinkSync)(e),s=(0,i.resolve)(this.roots.original,(0,i.dirname)(t),o),c=(0,w.UO)(this.roots.original,s);if(c&&!(0,i.
isAbsolute)(o))return new Map;if(c||this.mayLinkOut)return new Map([[e,{kind:"link",target:this.inCopy(s)}]]);const r=rt.test((0,i.basename)(t)),u=this.list(s,e,{most:r?gt:at,isPackages:r});return u?.entries.size?u.entries:new Map([[e,tt]])}list(t,e,{most:o,isPackages:s,asLinks:c=!1}){const r={entries:new Map,writtenAt:0,bytes:0},u=[{source:t,target:e}],d=(E,L,K,B)=>{if(r.bytes>o.bytes||r.entries.size>o.files)return;const U=(0,a.lstatSync)(E);if(U.isSymbolicLink()){const M=(0,i.resolve)((0,i.dirname)(
E),(0,a.readlinkSync)(E)),et=!(0,w.UO)(this.roots.original,M)&&(!this.mayLinkOut||s&&K===0),Z=et&&u.find(Q=>(0,w.UO)(Q.source,M));if(et&&!Z){const Q=a.realpathSync.native(E);u.push({source:Q,target:L}),d(Q,L,K,this.mayLinkOut)}else{const Q=Z?(0,i.join)(Z.target,(0,i.relative)(Z.source,M)):this.inCopy(M);r.entries.set(L,{kind:"link",target:Q})}}else if(U.isFile()){const M=Math.floor(s?Math.max(U.mtimeMs,U.ctimeMs):U.mtimeMs);r.entries.set(L,{kind:"file",source:E,size:U.size,mode:U.mode,mtimeMs:M}),
r.bytes+=U.size,r.writtenAt=Math.max(r.writtenAt,M)}else if(B&&K>0&&!/^(@|\.bin$)/.test((0,i.basename)(E)))r.entries.set(L,{kind:"link",target:E});else if(U.isDirectory()){const M=(0,a.readdirSync)(E);r.entries.set(L,tt);for(const G of M)(s?K===0&&zt.test(G):$t.test(G))||k(E+i.sep+G,L+i.sep+G,K+1,B)}},k=(...E)=>{try{d(...E)}catch{}};return k(t,e,0,c),r.bytes>o.bytes||r.entries.size>o.files?null:r}inCopy(t){const{original:e,copy:o}=this.roots;return(0,w.UO)(e,t)?(0,i.join)(o,(0,i.relative)(e,t)):
t}}async function de(n){const t=new wt({original:n,copy:n},!0);return await t.find({withPackages:!1}),t.tooLarge.length>0?1/0:Math.max(0,...t.items.map(({writtenAt:e})=>e))}function Jt(n,t){if(Et(n))return"output";if(Qt.test(n))return"settings";const e=([o,s])=>s.kind==="file"&&(Yt.test(o)||(s.mode&73)!==0&&!(0,i.basename)(o).includes("."));return[...t].some(e)?"output":"data"}function Et(n){return Xt.test(n)||n.endsWith(".tsbuildinfo")}var Zt=l(16150),_t=l(81186),qt=l(58125);const te=[{file:/\b(Gemfile|composer)\.lock$/}];
function ee(n,t){const e=[...O.S.flatMap(({dependencyLists:s=[]})=>s),...te],o=new Map;for(const s of t.flatMap(c=>[c,i.posix.join(c,"requirements")]))if((0,a.statSync)((0,i.join)(n,s),{throwIfNoEntry:!1})?.isDirectory())for(const c of(0,a.readdirSync)((0,i.join)(n,s)).map(r=>i.posix.join(s,r))){const r=e.find(({file:d})=>d.test(c)),u=r&&(0,qt.y)((0,i.join)(n,c))?.replaceAll(`\r
`,`
`);!r||u===void 0||o.set(c,r.part?(u.match(r.part)??[]).join():u)}return o}function vt(n,t){return[...new Set([...n.keys(),...t.keys()])].filter(o=>(n.get(o)??"")!==(t.get(o)??""))}function se(n,t){const e=new Set(n),o=O.S.flatMap(s=>{const c=n.filter(d=>s.dependencyLists?.some(({file:k})=>k.test(d))),r=c.map(d=>(0,i.join)(t.root,d)),u=c.length>0?s.installs?.(r,t)??[]:[];if(u.length>0)for(const d of c)e.delete(d);return u.filter(({cwd:d})=>(0,a.existsSync)(d))});if(e.size>0)throw new x.P_("No lo\
ck file says how to install them.");return o}var ne=l(50057);class oe{places;folder;ignored;listFolders;own;constructor(t,e,o,s){this.places=t,this.folder=e,this.ignored=o,this.listFolders=s}get ownPaths(){return this.own?.paths}get differing(){return vt(this.own?.lists??this.listsIn(this.places.original.root),this.listsIn(this.places.root))}get areOwnOutdated(){return this.own?vt(this.listsIn(this.places.original.root),this.listsIn(this.places.root)).length===0||this.own.paths.some(e=>Et((0,i.basename)(
e))):!1}useTodays(){if(this.own)for(const t of[...this.own.paths,...this.todays()])Y(t);this.own=void 0;for(const t of this.todays())this.folder.takeKept(t)}keepTodays(){if(!(this.own||this.todays().length===0))for(const t of[...this.todays(),this.places.caches])this.folder.keep(t)}installsFor(t){return t?[{program:t,cwd:this.places.dir}]:se(this.differing,this.places)}async install(t,e,o){const{root:s}=this.places,c=d=>o||t.some(({cwd:k,replaces:E})=>(0,w.UO)(k,d)&&(0,i.basename)(d)===E);for(const d of this.
todays().filter(c))this.own||this.folder.keep(d),Y(d);this.own={lists:this.listsIn(s),paths:[]};for(const d of t){const k={...e.env,...(0,ne.J)(),...d.lastingEnv,UV_NO_SYNC:void 0},{exitCode:E,tail:L}=await(0,_t.ql)(d,{...e,cwd:d.cwd,env:k});if(E!==0)throw new x.P_(`\`${d.program}\` failed in a scratch copy${(0,_t.dw)(L)}`)}const r=new Set(this.ignored.pathsOf("data","settings")),u=(await pt(s,mt.ar)).filter(d=>!r.has(d));this.own.paths=[...u.map(d=>(0,i.join)(s,d)),...this.todays().filter(a.existsSync)]}todays(){
return this.ignored.pathsOf("packages").map(t=>(0,i.join)(this.places.root,t))}listsIn(t){return ee(t,this.listFolders)}}async function ie({root:n,dir:t},{steps:e}){const s=["",...await(0,Zt.workspaceFolders)(t).catch(()=>[]),...e.map(({folder:c=""})=>c)];return[...new Set(s.flatMap(c=>(0,ht.tD)((0,i.resolve)(t,c))))].map(c=>(0,w.yV)(n,c))}var re=l(69142);class ae{repository;places;ignored;checkouts=new Map;inUse=[];constructor(t,e,o){this.repository=t,this.places=e,this.ignored=o}async moveTo(t,e){
const o=new Map,s=[...this.ignored.items.map(({path:r})=>r),...this.ignored.environments];this.inUse=[];const c=async(r,u,d)=>{const k=await this.checkoutAt(r,u),{files:E,links:L,submodules:K}=await k.moveTo(d,s);this.inUse.push(k);for(const B of L.map(U=>(0,i.join)(u,U))){const U=(0,a.lstatSync)(B).isSymbolicLink()?this.ignored.entriesForLink((0,i.relative)(this.places.root,B)):[];for(const[M,G]of U)J(o,M,G)}for(const B of[".git",...E,...L])J(o,(0,i.join)(u,B),lt);for(const{path:B,commit:U}of K){
J(o,(0,i.join)(u,B),tt);const M=await Kt(r,B,U);M&&await c(M,(0,i.join)(u,B),e?await(0,re.v)(M.root,{skipLarge:!0}):U)}};return await c(this.repository,this.places.root,t),o}async restore(){for(const t of this.inUse)await t.restore()}async checkoutAt(t,e){const o=(0,i.join)(this.places.support,`index-${this.checkouts.size}`),s=this.checkouts.get(e)??await it.open(t,e,o);return this.checkouts.set(e,s),s}}class Ot extends x.P_{}async function ce(n,t,e){const[o,s,c]=await Promise.all([(0,W.W1)(n.root),
q(),ie(n,t.plan)]);if(!o)throw new x.P_(`${n.dir} is not in a git repository. Run \`git init\` first.`);if(s.kind==="none"&&t.use==="experiments")throw new Ot(`Damaged code and past commits run only in a sandbox, and there is none: ${s.because}. ${D}`);return(0,T.s)(async()=>{const r=new le({root:n.root,dir:n.dir},t,s,{repository:o,listFolders:c});try{return await r.ignored.find(),r.packages.useTodays(),await e(r)}finally{r.close()}})}class le{original;job;sandbox;root;dir;scratch;places;ignored;packages;whyNotInstalled;plan;folder;tracked;trackedListing=new Map;overlay={};isWork=!1;hasEnvironment=!1;isUsed=!1;constructor(t,e,o,{
repository:s,listFolders:c}){this.original=t,this.job=e,this.sandbox=o,this.plan=e.plan,this.folder=new Tt(t.root);const[r,u]=[(0,i.join)(this.folder.path,"support"),(0,i.join)(this.folder.path,"caches")],d=this.root=(0,i.join)(this.folder.path,"files",(0,i.basename)(t.root)||"project"),k=this.dir=(0,i.join)(d,(0,i.relative)(t.root,t.dir));this.folder.takeKept(u);for(const L of[d,r,u])(0,a.mkdirSync)(L,{recursive:!0});this.ignored=new wt({original:t.root,copy:d},o.kind==="confining");const{environments:E}=this.
ignored;this.places={root:d,dir:k,original:t,support:r,caches:u,sharedCaches:Dt(u),environments:E},this.tracked=new ae(s,this.places,this.ignored),this.packages=new oe(this.places,this.folder,this.ignored,c),this.scratch={originalRoot:t.root,support:r,caches:u,env:{},sandbox:this.confinement(this.hasNetwork)}}get hasNetwork(){return this.job.use==="base"||this.job.plan.sandbox?.network===!0}get missingOutput(){return(0,R.N_)(this.job.plan)?[]:this.ignored.pathsOf("output").filter(t=>!(0,a.existsSync)(
(0,i.join)(this.root,t)))}async moveTo(t,{isWork:e=!1}={}){if(this.takeOffOverlay(),this.isWork=e,this.whyNotInstalled=void 0,this.trackedListing=await this.tracked.moveTo(t,e),!(0,a.existsSync)(this.dir))throw new x.P_(`There is no ${(0,i.relative)(this.root,this.dir)} at ${t.slice(0,12)}.`);this.packages.areOwnOutdated&&this.useTodaysPackages(),await this.putInOrder(),this.plan=(e?void 0:await this.job.planIn?.(this))??this.job.plan,this.isUsed=!1}async lay(t={},e){(this.isUsed||e)&&(this.takeOffOverlay(),
await this.tracked.restore(),await this.putInOrder(e)),this.isUsed=!0,this.write(t)}write(t){for(const[e,o]of Object.entries(t)){const s=this.fileAt(e),c=(0,a.statSync)(s,{throwIfNoEntry:!1})?.mode;this.overlay[e]=o,(0,a.rmSync)(s,{force:!0}),o!==null&&((0,a.mkdirSync)((0,i.dirname)(s),{recursive:!0}),(0,a.writeFileSync)(s,o,{mode:c}))}}async installOwnPackages(){const{differing:t}=this.packages,{setup:e}=this.job.plan;try{const o=this.packages.installsFor(e);await this.lay(),await this.makeEnvironment(
e?"setup":"build");const s={...(0,ct.h)(this,this.job),sandbox:this.confinement(!0)};await this.packages.install(o,s,e!==void 0);for(const{lastingEnv:c}of o)Object.assign(this.scratch.env,c)}catch(o){const s=e?"":' Give the command that installs them as "setup" in .quality-ratchet.json.';this.whyNotInstalled=`It asks for other dependencies in ${(0,b.yU)(t)}. ${(0,x.rl)(o)}${s}`,this.useTodaysPackages()}}close(){try{this.packages.keepTodays(),this.folder.remove()}catch{}}useTodaysPackages(){this.
packages.useTodays(),this.hasEnvironment=!1}async putInOrder(t=e=>this.isWork||e.kind!=="output"){const e=new Map(this.trackedListing),{ownPaths:o}=this.packages,s=this.ignored.environments.map(r=>(0,i.join)(this.root,r)),c=O.S.flatMap(r=>r.keptBetweenRuns?.(this.places)??[]);for(const r of[...o??[],...s,...c])J(e,r,lt);for(const r of this.ignored.items)if(!(r.kind==="packages"?o:!t(r)))for(const[u,d]of r.entries)J(e,u,d);dt((0,i.dirname)(this.root),e),dt(this.folder.temporary,new Map),this.hasEnvironment||
await this.makeEnvironment((0,R.N_)(this.job.plan)?"build":"tests")}async makeEnvironment(t){const{temporary:e}=this.folder;this.scratch.env=await Rt(this.places,{temporary:e,purpose:t,signal:this.job.signal}),this.hasEnvironment=!0}confinement(t){const{sandbox:e,original:o,folder:s}=this;if(e.kind!=="confining")return;const c=(this.job.plan.sandbox?.write??[]).map(d=>(0,i.resolve)(o.dir,d.replace(/^~(?=$|\/)/,A.homedir))),u=[s.path,s.temporary,this.places.sharedCaches,...c].filter(a.existsSync).
map(d=>a.realpathSync.native(d));return()=>e.prefix({writable:u,network:t})}takeOffOverlay(){for(const t of Object.keys(this.overlay))Y(this.fileAt(t));this.overlay={}}fileAt(t){const e=(0,i.join)(this.root,t),o=(0,w.Zv)(e).find(s=>(0,a.existsSync)(s))??"";if((0,w.UO)(this.folder.path,a.realpathSync.native(o)))return e;throw new x.P_(`${t} lies outside the scratch copy, so it cannot be changed there.`)}}}),83613:((X,F,l)=>{l.d(F,{DD:()=>R,F9:()=>O,Ol:()=>W});var a=l(40697);const A=/\b(EACCES|EPERM|EROFS|PermissionError)\b|permission denied|operation not permitted/i,
i=/\b(ECONNREFUSED|ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|connection refused|network is unreachable|name resolution|fetch failed|could not connect/i,w=/\b(ENOENT|ERR_MODULE_NOT_FOUND|ModuleNotFoundError|ImportError|FileNotFoundError)\b|cannot find (module|package)|no such file|failed to (resolve|load)|not found/i,x='"sandbox": { "write": ["PATH"] }',b='"sandbox": { "network": true }';function O(T,I){if(I.whyNotInstalled)return I.whyNotInstalled;const N=I.sandbox.kind==="confining";if(N&&A.test(T))return`\
The sandbox lets tests write only to the copy and its temporary folder. To allow more: ${x}.`;if(N&&!I.hasNetwork&&i.test(T))return`The sandbox lets tests reach no running service and no other host. If damaged code may use those: ${b}.`;if(!w.test(T))return;const{missingOutput:g,ignored:h}=I;return g.length>0?R(g):h.tooLarge.length>0?`The copy lacks ${(0,a.yU)(h.tooLarge)}, too large to copy.`:void 0}function R(T){return`${(0,a.yU)(T)} may have been built from today's source, so another revision\
 does not get it. Give the command that makes it as "build" in .quality-ratchet.json.`}function W(T,I){const N=I.sandbox.kind==="confining"?`If they need ${I.hasNetwork?"":`a service, set ${b}; if `}to write outside the project, set ${x}.`:"They may depend on an absolute path, or on a folder beside the repository.";return O(T,I)??N}}),84185:((X,F,l)=>{l.d(F,{E6:()=>W,o_:()=>N,tG:()=>g});var a=l(36069),A=l(48265),i=l(55301),w=l(93e3),x=l(21815),b=l(46960),O=l(98279),R=l(83613);async function W(h,y,_,v=$=>$){
try{await h.moveTo(y);const $=v(h.plan),S=async()=>(await h.lay(),(0,x.x)(h,$,{..._,lenient:!0})),f=()=>!h.whyNotInstalled&&h.packages.differing.length>0;($.setup??(0,A.HP)($))&&f()&&await h.installOwnPackages();let p=await S();return!T(p)&&f()&&(await h.installOwnPackages(),h.whyNotInstalled||(p=await S())),await I(p,h,$,_)}catch($){return(0,b.k)([],{results:(0,w.w)((0,a.rl)($))})}}function T({runs:h,tests:y,lint:_=[]}){return h.every(({outcome:v})=>v!=="fail")&&(0,i.xM)(y).size===0&&_.every(({
findings:v})=>v.length===0)}async function I(h,y,_,v){if(!(0,A.HP)(_))return h;const $=(0,A.N_)(_)?[]:[...y.missingOutput,...y.ignored.pathsOf("data")];if(!y.whyNotInstalled&&$.length===0)return h;const S=async C=>(await y.lay({},C),(await(0,O.runMetrics)(y,_,v)).values),[f,p]=y.whyNotInstalled?[]:[await S(({kind:C})=>C==="settings"),await S(()=>!0)],{rest:m}=h,j={};let P=m.results.unchecked??[];for(const{folder:C,name:D}of(0,A.Ps)(_)){const z=m.metrics?.[C]?.[D];if(f&&f[C]?.[D]===p?.[C]?.[D]){z!==
void 0&&((j[C]??={})[D]=z);continue}const q=`The metric ${D} has no value`,st=`${q}. ${y.whyNotInstalled??(0,R.DD)($)}`;P=[...P.filter(nt=>!nt.cause.startsWith(q)),{rule:"metric-worse",cause:st}]}const H=m.shares&&{...m.shares,[A.pX]:{...(0,w.w)(),...m.shares[A.pX],unchecked:P}};return(0,b.k)(h.runs,{...m,metrics:j,shares:H,results:{...m.results,unchecked:P}})}function N(h){const{tests:y,coverage:_,exitCode:v,unreadable:$,notices:S,runs:f}=h;if($)return $;if(!y&&!f.some(({step:D})=>(0,A.Ev)(D))&&
(h.checks??h.lint??h.metrics))return null;const m=f.some(({step:D,exceeded:z})=>(0,A.Ev)(D)&&z),j=f.find(({outcome:D,command:z})=>D==="fail"&&z===null)?.tail;if(m||!y?.length)return _&&v===0&&!m?null:j??S[0]??"No test ran.";const P=y.filter(({wholeSuite:D,outcome:z})=>D&&z==="failed"),H=new Set(y.filter(({wholeSuite:D})=>!D).map(({suite:D})=>D));if(P.length<H.size)return null;const[C]=P;return C?C.crash&&C.message?C.message:`${C.suite} did not load: ${C.message??"no reason given"}`:"No test ran."}
function g(h){return 3*Math.max(0,...h.runs.map(({peakBytes:y=0})=>y))+512*2**20}}),30044:((X,F,l)=>{l.d(F,{HA:()=>N,J9:()=>y,Mf:()=>h,Xq:()=>g,rM:()=>v});var a=l(76760),A=l.n(a),i=l(75997),w=l(16150),x=l(3552),b=l(52792),O=l(48265),R=l(55301),W=l(40151),T=l(21815),I=l(3725);const N=`The tests give the same even when the scratch copy's source is destroyed, so they use other code, such as a build or an installed package. Give the command that builds or installs the project as "build" in .quality-\
ratchet.json, or install it as editable.`;function g($){return(0,w.ecosystemOf)($)?.isInterpreted===!0}function h($){return Object.fromEntries($.map(S=>[S,`)(
`]))}async function y($,S){const f=m=>(0,b.jI)(m)&&!(0,b.hl)(m)&&!(0,b.O4)(m)&&!(0,b.po)(m)&&(0,i.UO)(S.dir,(0,a.join)(S.root,m)),p=x.S.filter(({source:m,isInterpreted:j})=>j&&$.some(P=>m.test(P)&&f(P)));return p.length===0?[]:(await(0,W.x6)(S.root)).filter(m=>p.some(({source:j})=>j.test(m))&&f(m))}async function _($){for(const S of x.S){const f=await S.installedFromProject?.($.places,(0,I.h)($,{signal:$.job.signal}));if(f)return`The package ${f} was installed from today's source, and another re\
vision would use that. Install it as editable, or give the command that installs it as "build" in .quality-ratchet.json.`}}async function v($,S,f,p){const m=await y(S,$);if(m.length===0)return;const j=await _($);if(j)return j;const P=(0,R.xM)(f),H=([C,D])=>!(0,R.PY)(P.get(C),D);for(const C of new Set([p.only,void 0])){await $.lay(h(m));const{tests:D}=await(0,T.x)($,(0,O.kb)($.plan),{...p,only:C,coverage:!1,lenient:!0});if(!D?.length||[...(0,R.xM)(D)].some(H))return}return N}})};
