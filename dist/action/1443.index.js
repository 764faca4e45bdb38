export const id=1443,ids=[1443,8279],modules={16150:((Q,F,c)=>{c.r(F),c.d(F,{RUNNER_NAMES:()=>S,buildNeededIn:()=>v,callsRunner:()=>j,detectRunner:()=>D,ecosystemOf:()=>y,lintersOf:()=>p,openCalledBy:()=>T,openRunner:()=>W,scriptsIn:()=>R,toolFolders:()=>$,toolchainsOf:()=>O,workspaceFolders:()=>f});var a=c(73024),A=c.n(a),i=c(3632),E=c(86523),x=c(21604);const b=E.S.flatMap(({runners:h})=>h),S=b.map(({name:h})=>h);async function D(h,m=E.S){for(const g of m.flatMap(({runners:w})=>w)){const w=await g.
open(h);if(await w?.close?.(),w)return g}return null}async function W(h,m){const g=E.S.find(w=>w.runners.some(I=>I.id===h))?.runners??[];for(const w of g.toSorted((I,N)=>+(N.id===h)-+(I.id===h))){const I=await w.open(m);if(I)return I}return null}async function T(h,m){if(/junit|outputFile|-json|reporter-destination|-coverprofile/i.test(h))return null;const w=/[$`*?~<>;&|\n]/.test(h.replace(/'[^']*'/g,""))?[]:(0,i.K)(h)[0]?.map(({text:I})=>I)??[];for(const I of b){const N=await I.recognise?.(h,w,m);
if(N)return N}return null}async function j(h,m){const g=await T(h,m);return await g?.close?.(),g!==null}async function R(h){for(const{scripts:m}of E.S){const g=await m?.namesIn(h);if(m&&g)return{names:g,scripts:m}}return null}function $(h,m){return E.S.flatMap(g=>g.toolFolders?.(h,m)??[]).filter(a.existsSync)}async function f(h){const m=await Promise.all(E.S.flatMap(({workspace:g})=>g?(0,x.lS)(h,g):[]));return[...new Set(m.flat())].sort()}async function p(h){const m={};for(const g of E.S)Object.
assign(m,await g.linters?.(h));return m}async function v(h,m){return(await Promise.all(E.S.flatMap(w=>w.neededBuild?.(h,m)??[]))).filter(Boolean).join(" && ")||void 0}async function O(h,m,g){const w=[...new Set([".",...m])],I=[];for(const N of E.S)I.push(...[await N.toolchain?.(h,w,g)??[]].flat());return I}function y(h){return E.S.find(({source:m})=>m.test(h))}}),55301:((Q,F,c)=>{c.d(F,{PY:()=>E,R8:()=>x,xM:()=>A});var a=c(43574);function A(b){return new Map(b?.filter(({outcome:S})=>S==="failed").
map(S=>[(0,a.ec)(S),S]))}const i=/(?:[a-z]:)?[\\/][^\s'"`]*[\\/]|:\d+\b|0x[\da-f]+|[\da-f-]{12,}|[\d.]+ ?m?s\b|\d{4}-\d\d-\d\d[T ][\d:.]+/gi;function E(b,S,D=!1){const W=({message:T=""})=>T.replace(i,"").replace(D?/[\d.]+/g:/^/,"");return b?.outcome==="failed"&&S?.outcome==="failed"&&W(b)===W(S)}function x(b){const S=b.flatMap(({file:D})=>D??[]);return S.length===b.length?[...new Set(S)]:void 0}}),71638:((Q,F,c)=>{c.d(F,{Ss:()=>E,du:()=>i});var a=c(73073);function A($,f){return(0,a.Ii)($,["rev-p\
arse","--verify","--quiet","--end-of-options",f])}function i($,f){return A($,`${f}^{commit}`)}function E($,f){return A($,`${f}^{tree}`)}function x($,f){return i($,`refs/heads/${f}`)}async function b($,f,p){return await tryGit($,["merge-base","--is-ancestor","--end-of-options",f,p])!==null}function S($,f,p){return tryGit($,["merge-base","--end-of-options",f,p])}async function D($,f,p){const v=p===void 0?[]:[`--max-count=${p}`];return(await tryGit($,["rev-list",...v,"--end-of-options",...f,"--"]))?.
split(`
`).filter(Boolean)??[]}async function W($,f,p){return!await git($,["rev-list","--max-count=1",p,"--not",f,"--remotes"])}async function T($){return[...(await tryGit($,["reflog","show","--no-show-signature","--format=%H %gs","HEAD","--"])??"").matchAll(/^(\w+) (.*)$/gm)].map(([,p="",v=""])=>({id:p,action:v}))}async function j($){const p=["refs/remotes/origin/HEAD",...["main","master"].flatMap(m=>[`refs/heads/${m}`,`refs/remotes/origin/${m}`])],v=await tryGit($,["for-each-ref","--format=%(refname) \
%(symref)",...p])??"",O=new Map(v.split(`
`).map(m=>m.split(" "))),y=p.find(m=>O.has(m)),h=y&&(O.get(y)||y);return h?{name:h.replace(/^refs\/(heads|remotes\/origin)\//,""),ref:h}:null}async function R({root:$,commit:f,branch:p},v){if(!f)throw new Refusal("There is no commit to compare with yet. Commit first.");if(v!==void 0){const g=await i($,v);if(!g)throw new Refusal(`--base ${v} names no commit in this clone. Check the name, or fetch it.`);return await S($,g,f)??g}const O=await j($);if(!O||O.name===p)return f;const y=await S($,O.ref,
f);if(!y)throw new Refusal(`HEAD and ${O.name} have no commit in common in this clone. Run \`git fetch --unshallow\`, or give --base.`);const h=await x($,O.name),m=h&&await S($,h,f);return m&&await b($,y,m)?m:y}}),3725:((Q,F,c)=>{c.d(F,{h:()=>a});function a(A,i){const{output:E=null,log:x,timeoutMs:b,memoryLimit:S,signal:D,failFast:W}=i,{env:T,sandbox:j}=A.scratch??{},R={timeoutMs:b,memoryLimit:S,signal:D,sandbox:j};return{cwd:A.dir,env:{...process.env,...T},output:E,log:x,...R,endsLeftovers:W}}}),
98279:((Q,F,c)=>{c.r(F),c.d(F,{runMetrics:()=>D});var a=c(76760),A=c.n(a),i=c(16150),E=c(48265),x=c(81186),b=c(23878),S=c(3725);async function D(T,j,R,$=[]){const f={values:{},unchecked:[]};for(const{folder:p,name:v,source:O}of(0,E.Ps)(j)){const y=$.find(({project:g})=>g===E.pX||g===p),h={...(0,S.h)(T,R),cwd:(0,a.join)(T.dir,p)},m=typeof O=="number"?{value:O}:y?{cause:`The metric ${v} has no value. ${y.cause}`}:await W(v,O,h);"value"in m?(f.values[p]??={})[v]=m.value:(f.unchecked.push({rule:"met\
ric-worse",cause:m.cause}),"isNotANumber"in m&&(f.notANumber??=m.cause))}return f}async function W(T,j,R){const $={stdout:"",stderr:""},{exitCode:f,exceeded:p,tail:v}=await(0,x.ql)({program:j,path:(0,i.toolFolders)(R.cwd,R.env)},{...R,output:null,printed:$}),O=$.stdout.trim().split(`
`).at(-1)??"",y=(0,b.Po)(O);if(y!==null&&(f===0||f===1&&$.stderr.trim()===""))return{value:y};if(f===0)return{cause:(0,b.Qx)(T,O),isNotANumber:!0};const h=p?`ran out of ${p}.`:`failed: ${v.split(`
`).at(-1)?.slice(0,300)||"it printed nothing."}`;return{cause:`The metric ${T} has no value, as \`${j}\` ${h}`}}}),76604:((Q,F,c)=>{c.d(F,{Bw:()=>Ot,kH:()=>re});var a=c(73024),A=c(48161),i=c(76760),E=c(75997),x=c(36069),b=c(40697),S=c(86523),D=c(48265),W=c(35986),T=c(34944),j=c(31421),R=c(78474),$=c(77030),f=c(57975),p=c(11189),v=c.n(p);const O={connect:[42,203],sendto:[44,206],sendmsg:[46,211],sendmmsg:[307,269],bind:[49,200],listen:[50,201],truncate:[76,45],chmod:[90,-1],fchmod:[91,52],fchmodat:[
268,53],fchmodat2:[452,452],chown:[92,-1],lchown:[94,-1],fchown:[93,55],fchownat:[260,54],utime:[132,-1],utimes:[235,-1],utimensat:[280,88],kill:[62,129],io_uring_setup:[425,425],prctl:[157,167],seccomp:[317,277]},y=["connect","sendmsg","sendmmsg","bind","listen"],h=["truncate","chmod","fchmod","fchmodat","fchmodat2","chown","lchown","fchown","fchownat","utime","utimes","utimensat"],m=["null","zero","full","random","urandom","tty","ptmx","pts","shm"];function g(o,{writable:t,network:e}){const n=[
"x64","arm64"].indexOf(process.arch);if(n<0)throw new x.P_(`it knows x64 and arm64, not ${process.arch}`);const s=d=>O[d][n]??-1,l=Object.keys(O).map(d=>`${d} ${s(d)}`).join(" "),r=w(s,e).toString("hex"),u=[...t,...m.map(d=>`/dev/${d}`)];return[o,"-e",I,"--",l,r,String(u.length),...u]}function w(o,t){const[e,n]=[0,4],s=M=>16+8*M,l=M=>[32,0,0,M],r=(M,H)=>[21,0,H,M],u=M=>[6,0,0,M],[d,k]=[u(2147418112),u(2143289344)],[_,L]=[u(327681),u(327718)],K=(M,...H)=>o(M)<0?[]:[r(o(M),H.length),...H],B=[l(n),
[21,1,0,process.arch==="x64"?3221225534:3221225655],L,l(e),...K("io_uring_setup",L),...K("kill",l(s(0)),r(4294967295,1),_,d),...[...h,...t?[]:y].flatMap(M=>K(M,k)),...t?[]:K("sendto",l(s(5)),r(0,1),d,k),d],U=Buffer.alloc(8*B.length);return B.forEach(([M,H,et,J],z)=>{U.set([M,0,H,et],8*z),U.writeUInt32LE(J,8*z+4)}),U}const I=String.raw`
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
`;function N({writable:o,network:t},e=t?[]:Y()){const n=o.map((u,d)=>`(subpath (param "PATH${d}"))`),s=["(deny network-outbound)",'(allow network-outbound (remote ip "localhost:*"))',...n.map(u=>`(allow network-outbound (remote unix-socket ${u}))`),...e.map(u=>`(deny network-outbound (remote ip "localhost:${u}"))`)],l=["(version 1)","(allow default)","(deny file-write*)",`(allow file-write* (subpath "/dev") ${n.join(" ")})`,"(deny signal)","(allow signal (target same-sandbox))",...t?[]:s];return[
"/usr/bin/sandbox-exec",...o.flatMap((u,d)=>["-D",`PATH${d}=${u}`]),"-p",l.join(`
`)]}function Y(){return C((0,j.execFileSync)("/usr/sbin/netstat",["-an"],{encoding:"utf8"}))}function C(o){const t=o.matchAll(/^(?:tcp|udp)\S*\s+\d+\s+\d+\s+\S+\.(\d+)\s+\*\.\*/gm);return[...new Set(Array.from(t,([,e])=>Number(e)))]}const P="If this machine and the services that it reaches are disposable, set QUALITY_RATCHET_SANDBOX=off.";let G;async function q(o=process.env){const{QUALITY_RATCHET_SANDBOX:t="",RUNNER_ENVIRONMENT:e,ACT:n}=o;if(t==="off")return{kind:"off",because:"QUALITY_RATCHET_\
SANDBOX is off"};if(t!=="")throw new x.P_(`QUALITY_RATCHET_SANDBOX is "${t}". Set it to off, or unset it.`);return e==="github-hosted"&&!n?{kind:"off",because:"a GitHub-hosted runner is disposable"}:G??=nt()}const st=`
use Socket;
my ($inside, $outside, $port) = @ARGV;
print 'inside' if open my $own, '>', $inside;
print 'outside' if open my $foreign, '>', $outside;
socket my $socket, AF_INET, SOCK_STREAM, 0;
print 'server' if connect $socket, pack_sockaddr_in($port, INADDR_LOOPBACK);
`;async function nt(){const o=r=>({kind:"none",because:r});if(process.platform!=="linux"&&process.platform!=="darwin")return o("this system offers none");const t=await v()("perl",{nothrow:!0});if(!t)return o("perl is not installed");const e=process.platform==="linux"?"Landlock with seccomp":"sandbox-exec",n=r=>process.platform==="linux"?g(t,r):N(r),s=(0,a.mkdtempSync)((0,i.join)(a.realpathSync.native((0,A.tmpdir)()),"quality-ratchet-")),l=(0,$.createServer)(r=>r.destroy());try{await(0,R.once)(l.
listen(0,"127.0.0.1"),"listening");const r=(0,i.join)(s,"inside");(0,a.mkdirSync)(r);const[u="",...d]=n({writable:[r],network:!1}),k=[(0,i.join)(r,"file"),(0,i.join)(s,"file"),String(l.address().port)],{stdout:_}=await(0,f.promisify)(j.execFile)(u,[...d,t,"-e",st,...k],{timeout:1e4});return _==="inside"?{kind:"confining",name:e,prefix:n}:o(`${e} did not hold in a trial`)}catch(r){const u=r.stderr??(0,x.bD)(r);return o(`${e} does not start here (${u.trim().split(`
`).at(-1)??""})`)}finally{l.close(),(0,a.rmSync)(s,{recursive:!0,force:!0})}}var ct=c(3725),St=c(77598);const tt={kind:"folder"},lt={kind:"spared"};function Z(o,t,e){const n=o.get(t);return n?n.kind==="folder"&&e.kind==="folder":(0,i.dirname)(t)!==t&&!Z(o,(0,i.dirname)(t),tt)?!1:(o.set(t,e),!0)}function dt(o,t){const e=new Set,n=s=>{for(const l of(0,a.readdirSync)(s)){const r=s+i.sep+l,u=t.get(r);u?.kind!=="spared"&&(u&&kt(r,u)?e.add(r):X(r),u?.kind==="folder"&&e.has(r)&&n(r))}};n(o);for(const[s,
l]of t)s.length>o.length&&!e.has(s)&&xt(s,l)}function kt(o,t){const e=(0,a.lstatSync)(o);return t.kind==="link"?e.isSymbolicLink()&&(0,a.readlinkSync)(o)===t.target:t.kind!=="file"?e.isDirectory()&&(e.mode&384)===384:e.size===t.size&&e.mode===t.mode&&Math.abs(e.mtimeMs-t.mtimeMs)<.01}function xt(o,t){if(t.kind==="folder"&&(0,a.mkdirSync)(o),t.kind==="link"&&(0,a.symlinkSync)(t.target,o,"junction"),t.kind==="file")try{(0,a.copyFileSync)(t.source,o,a.constants.COPYFILE_FICLONE),(0,a.utimesSync)(o,
t.mtimeMs/1e3,t.mtimeMs/1e3)}catch(e){if(!["EACCES","EPERM","ENOENT"].includes(e.code??""))throw e}}function X(o){const t=()=>(0,a.rmSync)(o,{recursive:!0,force:!0,maxRetries:3});try{t()}catch{ft(o),t()}}function ft(o){if((0,a.lstatSync)(o).isDirectory()){(0,a.chmodSync)(o,448);for(const t of(0,a.readdirSync)(o))ft((0,i.join)(o,t))}}const ut="quality-ratchet-copy-",bt=7,Mt=5;class At{path;temporary;kept;releases;constructor(t){const e=(0,St.createHash)("sha256").update(`${(0,A.homedir)()}\0${t}`).
digest("hex").slice(0,10);this.path=jt((0,i.join)(Tt(),ut+e)),this.kept=`${this.path}.kept`,this.temporary=(0,a.mkdtempSync)((0,i.join)(a.realpathSync.native(process.platform==="darwin"?"/tmp":(0,A.tmpdir)()),"qr")),this.releases=[this.path,this.temporary].map(n=>(0,T.R)({folder:n}))}takeKept(t){!ot(this.kept)||!(0,a.existsSync)(this.keptAs(t))||(0,a.existsSync)(t)||((0,a.mkdirSync)((0,i.dirname)(t),{recursive:!0}),(0,a.renameSync)(this.keptAs(t),t))}keep(t){!(0,a.existsSync)(t)||a.realpathSync.
native(t)!==t||((0,a.mkdirSync)(this.kept,{recursive:!0,mode:448}),ot(this.kept)&&(X(this.keptAs(t)),(0,a.renameSync)(t,this.keptAs(t))))}remove(){X(this.path),X(this.temporary);for(const t of this.releases)t();It((0,i.dirname)(this.path))}keptAs(t){return(0,i.join)(this.kept,encodeURIComponent((0,E.yV)(this.path,t)))}}function Tt(){try{return(0,a.accessSync)("/var/tmp",a.constants.W_OK),a.realpathSync.native((0,A.tmpdir)()==="/tmp"?"/var/tmp":(0,A.tmpdir)())}catch{return a.realpathSync.native((0,A.
tmpdir)())}}function jt(o){for(let t=1;;t++){const e=t===1?o:`${o}-${t}`;try{return(0,a.mkdirSync)(e,{mode:448}),e}catch(n){if(n.code!=="EEXIST")throw n}}}function ot(o){const t=(0,a.lstatSync)(o,{throwIfNoEntry:!1});return t?.isDirectory()===!0&&t.uid===(process.getuid?.()??t.uid)}function It(o){const t=(0,a.readdirSync)(o).map(s=>(0,i.join)(o,s)).filter(s=>(0,i.basename)(s).startsWith(ut)&&ot(s)).map(s=>({path:s,age:Date.now()-((0,a.lstatSync)(s,{throwIfNoEntry:!1})?.mtimeMs??0)})).sort((s,l)=>s.
age-l.age),e=t.filter(({path:s})=>s.endsWith(".kept")).slice(Mt),n=t.filter(({age:s})=>s>bt*864e5);for(const{path:s}of[...e,...n])X(s)}var ht=c(80740);function Pt(o){const t=(0,i.join)((0,ht.iR)(process.env),"quality-ratchet","copies");try{return(0,a.mkdirSync)(t,{recursive:!0}),t}catch{return o}}async function Dt(o,{temporary:t,purpose:e,signal:n}){const s={TMPDIR:t,TEMP:t,TMP:t,XDG_CACHE_HOME:o.caches},l=(0,ct.h)(o.original,{signal:n});for(const d of S.S)Object.assign(s,await d.prepareCopy?.(o,
e,l));const r=d=>{if(!(0,i.isAbsolute)(d)||!(0,E.UO)(o.original.root,d))return d;const k=(0,i.join)(o.root,(0,i.relative)(o.original.root,d));return(0,a.existsSync)(k)?k:d},u=Object.entries({...process.env,...s}).flatMap(([d,k])=>{const _=k.split(i.delimiter).map(r).join(i.delimiter);return _===k?[]:[[d,_]]});return{...s,...Object.fromEntries(u)}}var mt=c(52792),V=c(73073);const Rt=["index.sparse","core.splitIndex","core.fsmonitor","core.untrackedCache"].flatMap(o=>["-c",`${o}=false`]);class it{repository;folder;index;facts;tree="";gitFiles={};constructor(t,e,n,s){
this.repository=t,this.folder=e,this.index=n,this.facts=s}static async open(t,e,n){return new it(t,e,n,await Nt(t))}async moveTo(t,e){const{root:n,commonDir:s,commit:l,branch:r}=this.repository,u=`${t}^{commit}
${t}^{tree}
`,[d=l,k]=(await(0,V.$Y)(n,["cat-file","--batch-check=%(objectname)"],{input:u})).split(`
`).map(B=>B.includes(" ")?void 0:B);if(!k)throw new x.P_(`This clone does not have ${t}. Fetch it.`);this.tree=k;const{config:_,refs:L}=this.facts,K=(0,i.join)(s,"shallow");return this.gitFiles={HEAD:r?`ref: refs/heads/${r}
`:`${d??""}
`,config:_,"objects/info/alternates":`${(0,i.join)(s,"objects")}
`,"packed-refs":L,"info/exclude":e.map(B=>`/${B.replace(/[\\*?[ ]/g,"\\$&")}
`).join(""),...r&&d&&{[`refs/heads/${r}`]:`${d}
`},...(0,a.existsSync)(K)&&{shallow:(0,a.readFileSync)(K)}},await this.restore(),Lt(await this.git(["ls-files","-z","-t","--stage"]))}async restore(){const t=(0,i.join)(this.folder,".git");(0,a.rmSync)(t,{recursive:!0,force:!0}),(0,a.mkdirSync)((0,i.join)(t,"refs"),{recursive:!0}),await this.git(["read-tree","--reset","-u","--no-recurse-submodules",this.tree]);for(const[e,n]of Object.entries(this.gitFiles))(0,a.mkdirSync)((0,i.dirname)((0,i.join)(t,e)),{recursive:!0}),(0,a.writeFileSync)((0,i.join)(
t,e),n);(0,a.copyFileSync)(this.index,(0,i.join)(t,"index"))}git(t){const e={GIT_DIR:this.repository.gitDir,GIT_WORK_TREE:this.folder,GIT_INDEX_FILE:this.index};return(0,V.$Y)(this.folder,[...Rt,...t],{env:{...e,...this.facts.env}})}}async function Nt({root:o}){const t=String.raw`^(user\.|remote\..*\.(url|fetch)$|branch\.|extensions\.objectformat$)`,[e,n,s]=await Promise.all([(0,V.Ii)(o,["config","--local","-z","--get-regexp",t]),(0,V.Ii)(o,["show-ref"]),(0,V.BQ)(o,["ls-files","-z","--",":(attr:\
filter=lfs)"])]);return{config:`[core]
repositoryformatversion = 1
${[...(e??"").matchAll(/(\w+)\.(?:([^\0\n]*)\.)?([\w-]+)\n([^\0]*)\0/g)].map(([,r="",u,d="",k])=>`[${r}${u?` ${JSON.stringify(u)}`:""}]
${d} = ${JSON.stringify(k)}
`).join("")}`,refs:n?`${n}
`:"",env:{GIT_LFS_SKIP_SMUDGE:s.some(r=>Ct((0,i.join)(o,r)))?"1":"0"}}}function Ct(o){const t=(0,a.lstatSync)(o,{throwIfNoEntry:!1});return t?.isFile()===!0&&t.size<1024&&(0,a.readFileSync)(o,"latin1").startsWith("version https://git-lfs")}function Lt(o){const t={files:[],links:[],submodules:[]};for(const[,e,n="",s=""]of o.matchAll(/(?<=^|\0)H (\d+) (\w+) \d\t([^\0]*)/g))e==="160000"?t.submodules.push({path:s,commit:n}):t[e==="120000"?"links":"files"].push(s);return t}async function pt(o,t){const n=[
"--others","--ignored","--directory","--exclude-standard",...t.map(l=>`--exclude=${l}`)],s=await(0,V.BQ)(o,["ls-files","-z",...n]);return s.filter((l,r)=>!(l.endsWith("/")&&s[r+1]?.startsWith(l))).map(l=>l.replace(/\/$/,""))}var Ut=c(13400),Ft=c(71638);const Bt=12e4;async function yt(o){if(!(0,a.existsSync)((0,i.join)(o,".gitmodules")))return[];const e=(await(0,V.BQ)(o,["ls-files","-z","--stage"])).flatMap(s=>/^160000 .*?\t(.*)$/s.exec(s)?.[1]??[]).filter(s=>(0,a.existsSync)((0,i.join)(o,s,".git"))),
n=await Promise.all(e.map(s=>yt((0,i.join)(o,s))));return e.flatMap((s,l)=>[s,...(n[l]??[]).map(r=>`${s}/${r}`)])}async function Wt(o,t,e){const n=(0,i.join)(o.root,t),s=(0,a.existsSync)((0,i.join)(n,".git"))?await(0,W.W1)(n):Kt(o,t);if(!s||await(0,Ft.du)(s.root,e))return s;const l=(0,a.existsSync)((0,i.join)(s.commonDir,"shallow"))?["--depth=1"]:[];return await(0,V.$Y)(s.root,[...Ut.tH,...l,"origin",e],{signal:AbortSignal.timeout(Bt)}).catch(r=>{throw new x.P_(`The submodule ${t} lacks ${e.slice(
0,7)}, and ${(0,x.bD)(r)}`)}),s}function Kt({root:o,gitDir:t},e){const n=(0,i.join)(t,"modules",e);return!(0,a.existsSync)((0,i.join)(o,e,".git"))&&(0,a.existsSync)(n)&&!Ht((0,i.join)(o,e))?{root:n,gitDir:n,commonDir:n}:null}function Ht(o){return(0,a.lstatSync)(o,{throwIfNoEntry:!1})?.isDirectory()===!0&&(0,a.readdirSync)(o).length===0}const $t=/^(\.git|__pycache__|\.\w+[_-]?cache|\.vite(st|-temp)?|\.tox|\.nox|\.hypothesis|\.turbo|\.nx|\.gradle|\.nyc_output|\.stryker-tmp|\.coverage|coverage|htmlcov|lcov-report|.*\.log)$/,
Gt=/^\.(cache|tmp|vite(st|-temp)?)$/,rt=/^(node_modules|bower_components|vendor|site-packages|__pypackages__|\.pixi|\.yarn|\.pnp\..*)$/,zt=/^\.env|^[^.]*(version|local|secret|settings|config|env)|\.(local|config|egg-info)\b|^\.(?!next|nuxt|output|svelte-kit|cache|tsbuild)/i,Qt=/^(dist|_?build|out|target|\.next|\.nuxt|\.output|\.svelte-kit)$/,Xt=/\.([cm]?[jt]sx?|css|py|go|rs|so|pyd|dylib|dll|exe|node|wasm|class|jar|whl|tsbuildinfo)$/,at={bytes:200*2**20,files:1e4},Vt={bytes:2**30,files:5e4},gt={bytes:4*
2**30,files:4e5};class wt{roots;mayLinkOut;items=[];environments=[];tooLarge=[];room={packages:{...gt},others:{...Vt}};constructor(t,e){this.roots=t,this.mayLinkOut=e}async find({withPackages:t=!0}={}){const{original:e}=this.roots;for(const s of["",...await yt(e)]){const l=await pt((0,i.join)(e,s),[...mt.ar,".venv","venv"]);for(const r of l)(t||!rt.test((0,i.basename)(r)))&&this.add(i.posix.join(s,r))}const n=(0,E.Zv)(e).find(s=>(0,a.existsSync)((0,i.join)(s,"node_modules")));n&&t&&this.add("../\
node_modules",(0,i.join)(n,"node_modules"))}pathsOf(...t){return this.items.flatMap(({kind:e,path:n})=>t.includes(e)?n:[])}add(t,e=(0,i.join)(this.roots.original,t)){const n=(0,i.basename)(t),s=K=>(0,a.existsSync)((0,i.join)(e,K));if(s("pyvenv.cfg")||s("conda-meta"))return void this.environments.push(t);const l=s(".git")&&!s(".git/HEAD");if($t.test(n)||l||s("CACHEDIR.TAG"))return;const r=rt.test(n),u=r?this.room.packages:this.room.others,d=r?u:{bytes:Math.min(u.bytes,at.bytes),files:Math.min(u.files,
at.files)},k=(0,i.join)(this.roots.copy,t);let _=this.list(e,k,{most:d,isPackages:r});if(!_&&r&&this.mayLinkOut&&(_=this.list(e,k,{most:d,isPackages:r,asLinks:!0})),!_)return void this.tooLarge.push(t);u.bytes-=_.bytes,u.files-=_.entries.size;const L=r?"packages":Yt(n,_.entries);this.items.push({path:t,kind:L,..._})}entriesForLink(t){const e=(0,i.join)(this.roots.copy,t),n=(0,a.readlinkSync)(e),s=(0,i.resolve)(this.roots.original,(0,i.dirname)(t),n),l=(0,E.UO)(this.roots.original,s);if(l&&!(0,i.
isAbsolute)(n))return new Map;if(l||this.mayLinkOut)return new Map([[e,{kind:"link",target:this.inCopy(s)}]]);const r=rt.test((0,i.basename)(t)),u=this.list(s,e,{most:r?gt:at,isPackages:r});return u?.entries.size?u.entries:new Map([[e,tt]])}list(t,e,{most:n,isPackages:s,asLinks:l=!1}){const r={entries:new Map,writtenAt:0,bytes:0},u=[{source:t,target:e}],d=(_,L,K,B)=>{if(r.bytes>n.bytes||r.entries.size>n.files)return;const U=(0,a.lstatSync)(_);if(U.isSymbolicLink()){const M=(0,i.resolve)((0,i.dirname)(
_),(0,a.readlinkSync)(_)),et=!(0,E.UO)(this.roots.original,M)&&(!this.mayLinkOut||s&&K===0),J=et&&u.find(z=>(0,E.UO)(z.source,M));if(et&&!J){const z=a.realpathSync.native(_);u.push({source:z,target:L}),d(z,L,K,this.mayLinkOut)}else{const z=J?(0,i.join)(J.target,(0,i.relative)(J.source,M)):this.inCopy(M);r.entries.set(L,{kind:"link",target:z})}}else if(U.isFile()){const M=Math.floor(s?Math.max(U.mtimeMs,U.ctimeMs):U.mtimeMs);r.entries.set(L,{kind:"file",source:_,size:U.size,mode:U.mode,mtimeMs:M}),
r.bytes+=U.size,r.writtenAt=Math.max(r.writtenAt,M)}else if(B&&K>0&&!/^(@|\.bin$)/.test((0,i.basename)(_)))r.entries.set(L,{kind:"link",target:_});else if(U.isDirectory()){const M=(0,a.readdirSync)(_);r.entries.set(L,tt);for(const H of M)(s?K===0&&Gt.test(H):$t.test(H))||k(_+i.sep+H,L+i.sep+H,K+1,B)}},k=(..._)=>{try{d(..._)}catch{}};return k(t,e,0,l),r.bytes>n.bytes||r.entries.size>n.files?null:r}inCopy(t){const{original:e,copy:n}=this.roots;return(0,E.UO)(e,t)?(0,i.join)(n,(0,i.relative)(e,t)):
t}}async function ce(o){const t=new wt({original:o,copy:o},!0);return await t.find({withPackages:!1}),t.tooLarge.length>0?1/0:Math.max(0,...t.items.map(({writtenAt:e})=>e))}function Yt(o,t){if(Et(o))return"output";if(zt.test(o))return"settings";const e=([n,s])=>s.kind==="file"&&(Xt.test(n)||(s.mode&73)!==0&&!(0,i.basename)(n).includes("."));return[...t].some(e)?"output":"data"}function Et(o){return Qt.test(o)||o.endsWith(".tsbuildinfo")}var Zt=c(16150),_t=c(81186),Jt=c(58125);const qt=[{file:/\b(Gemfile|composer)\.lock$/}];
function te(o,t){const e=[...S.S.flatMap(({dependencyLists:s=[]})=>s),...qt],n=new Map;for(const s of t.flatMap(l=>[l,i.posix.join(l,"requirements")]))if((0,a.statSync)((0,i.join)(o,s),{throwIfNoEntry:!1})?.isDirectory())for(const l of(0,a.readdirSync)((0,i.join)(o,s)).map(r=>i.posix.join(s,r))){const r=e.find(({file:d})=>d.test(l)),u=r&&(0,Jt.y)((0,i.join)(o,l))?.replaceAll(`\r
`,`
`);!r||u===void 0||n.set(l,r.part?(u.match(r.part)??[]).join():u)}return n}function vt(o,t){return[...new Set([...o.keys(),...t.keys()])].filter(n=>(o.get(n)??"")!==(t.get(n)??""))}function ee(o,t){const e=new Set(o),n=S.S.flatMap(s=>{const l=o.filter(d=>s.dependencyLists?.some(({file:k})=>k.test(d))),r=l.map(d=>(0,i.join)(t.root,d)),u=l.length>0?s.installs?.(r,t)??[]:[];if(u.length>0)for(const d of l)e.delete(d);return u.filter(({cwd:d})=>(0,a.existsSync)(d))});if(e.size>0)throw new x.P_("No lo\
ck file says how to install them.");return n}class se{places;folder;ignored;listFolders;own;constructor(t,e,n,s){this.places=t,this.folder=e,this.ignored=n,this.listFolders=s}get ownPaths(){return this.own?.paths}get differing(){return vt(this.own?.lists??this.listsIn(this.places.original.root),this.listsIn(this.places.root))}get areOwnOutdated(){return this.own?vt(this.listsIn(this.places.original.root),this.listsIn(this.places.root)).length===0||this.own.paths.some(e=>Et((0,i.basename)(e))):!1}useTodays(){
if(this.own)for(const t of[...this.own.paths,...this.todays()])X(t);this.own=void 0;for(const t of this.todays())this.folder.takeKept(t)}keepTodays(){if(!(this.own||this.todays().length===0))for(const t of[...this.todays(),this.places.caches])this.folder.keep(t)}installsFor(t){return t?[{program:t,cwd:this.places.dir}]:ee(this.differing,this.places)}async install(t,e,n){const{root:s}=this.places,l=d=>n||t.some(({cwd:k,replaces:_})=>(0,E.UO)(k,d)&&(0,i.basename)(d)===_);for(const d of this.todays().
filter(l))this.own||this.folder.keep(d),X(d);this.own={lists:this.listsIn(s),paths:[]};for(const d of t){const k={...e.env,...d.lastingEnv,UV_NO_SYNC:void 0},{exitCode:_,tail:L}=await(0,_t.ql)(d,{...e,cwd:d.cwd,env:k});if(_!==0)throw new x.P_(`\`${d.program}\` failed in a scratch copy${(0,_t.dw)(L)}`)}const r=new Set(this.ignored.pathsOf("data","settings")),u=(await pt(s,mt.ar)).filter(d=>!r.has(d));this.own.paths=[...u.map(d=>(0,i.join)(s,d)),...this.todays().filter(a.existsSync)]}todays(){return this.
ignored.pathsOf("packages").map(t=>(0,i.join)(this.places.root,t))}listsIn(t){return te(t,this.listFolders)}}async function ne({root:o,dir:t},{steps:e}){const s=["",...await(0,Zt.workspaceFolders)(t).catch(()=>[]),...e.map(({folder:l=""})=>l)];return[...new Set(s.flatMap(l=>(0,ht.tD)((0,i.resolve)(t,l))))].map(l=>(0,E.yV)(o,l))}var oe=c(69142);class ie{repository;places;ignored;checkouts=new Map;inUse=[];constructor(t,e,n){this.repository=t,this.places=e,this.ignored=n}async moveTo(t,e){const n=new Map,
s=[...this.ignored.items.map(({path:r})=>r),...this.ignored.environments];this.inUse=[];const l=async(r,u,d)=>{const k=await this.checkoutAt(r,u),{files:_,links:L,submodules:K}=await k.moveTo(d,s);this.inUse.push(k);for(const B of L.map(U=>(0,i.join)(u,U))){const U=(0,a.lstatSync)(B).isSymbolicLink()?this.ignored.entriesForLink((0,i.relative)(this.places.root,B)):[];for(const[M,H]of U)Z(n,M,H)}for(const B of[".git",..._,...L])Z(n,(0,i.join)(u,B),lt);for(const{path:B,commit:U}of K){Z(n,(0,i.join)(
u,B),tt);const M=await Wt(r,B,U);M&&await l(M,(0,i.join)(u,B),e?await(0,oe.v)(M.root,{skipLarge:!0}):U)}};return await l(this.repository,this.places.root,t),n}async restore(){for(const t of this.inUse)await t.restore()}async checkoutAt(t,e){const n=(0,i.join)(this.places.support,`index-${this.checkouts.size}`),s=this.checkouts.get(e)??await it.open(t,e,n);return this.checkouts.set(e,s),s}}class Ot extends x.P_{}async function re(o,t,e){const[n,s,l]=await Promise.all([(0,W.W1)(o.root),q(),ne(o,t.
plan)]);if(!n)throw new x.P_(`${o.dir} is not in a git repository. Run \`git init\` first.`);if(s.kind==="none"&&t.use==="experiments")throw new Ot(`Damaged code and past commits run only in a sandbox, and there is none: ${s.because}. ${P}`);return(0,T.s)(async()=>{const r=new ae({root:o.root,dir:o.dir},t,s,{repository:n,listFolders:l});try{return await r.ignored.find(),r.packages.useTodays(),await e(r)}finally{r.close()}})}class ae{original;job;sandbox;root;dir;scratch;places;ignored;packages;whyNotInstalled;plan;folder;tracked;trackedListing=new Map;overlay={};isWork=!1;hasEnvironment=!1;isUsed=!1;constructor(t,e,n,{
repository:s,listFolders:l}){this.original=t,this.job=e,this.sandbox=n,this.plan=e.plan,this.folder=new At(t.root);const[r,u]=[(0,i.join)(this.folder.path,"support"),(0,i.join)(this.folder.path,"caches")],d=this.root=(0,i.join)(this.folder.path,"files",(0,i.basename)(t.root)||"project"),k=this.dir=(0,i.join)(d,(0,i.relative)(t.root,t.dir));this.folder.takeKept(u);for(const L of[d,r,u])(0,a.mkdirSync)(L,{recursive:!0});this.ignored=new wt({original:t.root,copy:d},n.kind==="confining");const{environments:_}=this.
ignored;this.places={root:d,dir:k,original:t,support:r,caches:u,sharedCaches:Pt(u),environments:_},this.tracked=new ie(s,this.places,this.ignored),this.packages=new se(this.places,this.folder,this.ignored,l),this.scratch={originalRoot:t.root,support:r,caches:u,env:{},sandbox:this.confinement(this.hasNetwork)}}get hasNetwork(){return this.job.use==="base"||this.job.plan.sandbox?.network===!0}get missingOutput(){return(0,D.N_)(this.job.plan)?[]:this.ignored.pathsOf("output").filter(t=>!(0,a.existsSync)(
(0,i.join)(this.root,t)))}async moveTo(t,{isWork:e=!1}={}){if(this.takeOffOverlay(),this.isWork=e,this.whyNotInstalled=void 0,this.trackedListing=await this.tracked.moveTo(t,e),!(0,a.existsSync)(this.dir))throw new x.P_(`There is no ${(0,i.relative)(this.root,this.dir)} at ${t.slice(0,12)}.`);this.packages.areOwnOutdated&&this.useTodaysPackages(),await this.putInOrder(),this.plan=(e?void 0:await this.job.planIn?.(this))??this.job.plan,this.isUsed=!1}async lay(t={},e){(this.isUsed||e)&&(this.takeOffOverlay(),
await this.tracked.restore(),await this.putInOrder(e)),this.isUsed=!0,this.write(t)}write(t){for(const[e,n]of Object.entries(t)){const s=this.fileAt(e),l=(0,a.statSync)(s,{throwIfNoEntry:!1})?.mode;this.overlay[e]=n,(0,a.rmSync)(s,{force:!0}),n!==null&&((0,a.mkdirSync)((0,i.dirname)(s),{recursive:!0}),(0,a.writeFileSync)(s,n,{mode:l}))}}async installOwnPackages(){const{differing:t}=this.packages,{setup:e}=this.job.plan;try{const n=this.packages.installsFor(e);await this.lay(),await this.makeEnvironment(
e?"setup":"build");const s={...(0,ct.h)(this,this.job),sandbox:this.confinement(!0)};await this.packages.install(n,s,e!==void 0);for(const{lastingEnv:l}of n)Object.assign(this.scratch.env,l)}catch(n){const s=e?"":' Give the command that installs them as "setup" in .quality-ratchet.json.';this.whyNotInstalled=`It asks for other dependencies in ${(0,b.yU)(t)}. ${(0,x.rl)(n)}${s}`,this.useTodaysPackages()}}close(){try{this.packages.keepTodays(),this.folder.remove()}catch{}}useTodaysPackages(){this.
packages.useTodays(),this.hasEnvironment=!1}async putInOrder(t=e=>this.isWork||e.kind!=="output"){const e=new Map(this.trackedListing),{ownPaths:n}=this.packages,s=this.ignored.environments.map(r=>(0,i.join)(this.root,r)),l=S.S.flatMap(r=>r.keptBetweenRuns?.(this.places)??[]);for(const r of[...n??[],...s,...l])Z(e,r,lt);for(const r of this.ignored.items)if(!(r.kind==="packages"?n:!t(r)))for(const[u,d]of r.entries)Z(e,u,d);dt((0,i.dirname)(this.root),e),dt(this.folder.temporary,new Map),this.hasEnvironment||
await this.makeEnvironment((0,D.N_)(this.job.plan)?"build":"tests")}async makeEnvironment(t){const{temporary:e}=this.folder;this.scratch.env=await Dt(this.places,{temporary:e,purpose:t,signal:this.job.signal}),this.hasEnvironment=!0}confinement(t){const{sandbox:e,original:n,folder:s}=this;if(e.kind!=="confining")return;const l=(this.job.plan.sandbox?.write??[]).map(d=>(0,i.resolve)(n.dir,d.replace(/^~(?=$|\/)/,A.homedir))),u=[s.path,s.temporary,this.places.sharedCaches,...l].filter(a.existsSync).
map(d=>a.realpathSync.native(d));return()=>e.prefix({writable:u,network:t})}takeOffOverlay(){for(const t of Object.keys(this.overlay))X(this.fileAt(t));this.overlay={}}fileAt(t){const e=(0,i.join)(this.root,t),n=(0,E.Zv)(e).find(s=>(0,a.existsSync)(s))??"";if((0,E.UO)(this.folder.path,a.realpathSync.native(n)))return e;throw new x.P_(`${t} lies outside the scratch copy, so it cannot be changed there.`)}}}),83613:((Q,F,c)=>{c.d(F,{DD:()=>D,F9:()=>S,Ol:()=>W});var a=c(40697);const A=/\b(EACCES|EPERM|EROFS|PermissionError)\b|permission denied|operation not permitted/i,
i=/\b(ECONNREFUSED|ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|connection refused|network is unreachable|name resolution|fetch failed|could not connect/i,E=/\b(ENOENT|ERR_MODULE_NOT_FOUND|ModuleNotFoundError|ImportError|FileNotFoundError)\b|cannot find (module|package)|no such file|failed to (resolve|load)|not found/i,x='"sandbox": { "write": ["PATH"] }',b='"sandbox": { "network": true }';function S(T,j){if(j.whyNotInstalled)return j.whyNotInstalled;const R=j.sandbox.kind==="confining";if(R&&A.test(T))return`\
The sandbox lets tests write only to the copy and its temporary folder. To allow more: ${x}.`;if(R&&!j.hasNetwork&&i.test(T))return`The sandbox lets tests reach no running service and no other host. If damaged code may use those: ${b}.`;if(!E.test(T))return;const{missingOutput:$,ignored:f}=j;return $.length>0?D($):f.tooLarge.length>0?`The copy lacks ${(0,a.yU)(f.tooLarge)}, too large to copy.`:void 0}function D(T){return`${(0,a.yU)(T)} may have been built from today's source, so another revision\
 does not get it. Give the command that makes it as "build" in .quality-ratchet.json.`}function W(T,j){const R=j.sandbox.kind==="confining"?`If they need ${j.hasNetwork?"":`a service, set ${b}; if `}to write outside the project, set ${x}.`:"They may depend on an absolute path, or on a folder beside the repository.";return S(T,j)??R}}),84185:((Q,F,c)=>{c.d(F,{E6:()=>W,o_:()=>R,tG:()=>$});var a=c(36069),A=c(48265),i=c(55301),E=c(93e3),x=c(21815),b=c(46960),S=c(98279),D=c(83613);async function W(f,p,v,O=y=>y){
try{await f.moveTo(p);const y=O(f.plan),h=async()=>(await f.lay(),(0,x.x)(f,y,{...v,lenient:!0})),m=()=>!f.whyNotInstalled&&f.packages.differing.length>0;(y.setup??(0,A.HP)(y))&&m()&&await f.installOwnPackages();let g=await h();return!T(g)&&m()&&(await f.installOwnPackages(),f.whyNotInstalled||(g=await h())),await j(g,f,y,v)}catch(y){return(0,b.k)([],{results:(0,E.w)((0,a.rl)(y))})}}function T({runs:f,tests:p,lint:v=[]}){return f.every(({outcome:O})=>O!=="fail")&&(0,i.xM)(p).size===0&&v.every(({
findings:O})=>O.length===0)}async function j(f,p,v,O){if(!(0,A.HP)(v))return f;const y=(0,A.N_)(v)?[]:[...p.missingOutput,...p.ignored.pathsOf("data")];if(!p.whyNotInstalled&&y.length===0)return f;const h=async C=>(await p.lay({},C),(await(0,S.runMetrics)(p,v,O)).values),[m,g]=p.whyNotInstalled?[]:[await h(({kind:C})=>C==="settings"),await h(()=>!0)],{rest:w}=f,I={};let N=w.results.unchecked??[];for(const{folder:C,name:P}of(0,A.Ps)(v)){const G=w.metrics?.[C]?.[P];if(m&&m[C]?.[P]===g?.[C]?.[P]){G!==
void 0&&((I[C]??={})[P]=G);continue}const q=`The metric ${P} has no value`,st=`${q}. ${p.whyNotInstalled??(0,D.DD)(y)}`;N=[...N.filter(nt=>!nt.cause.startsWith(q)),{rule:"metric-worse",cause:st}]}const Y=w.shares&&{...w.shares,[A.pX]:{...(0,E.w)(),...w.shares[A.pX],unchecked:N}};return(0,b.k)(f.runs,{...w,metrics:I,shares:Y,results:{...w.results,unchecked:N}})}function R(f){const{tests:p,coverage:v,exitCode:O,unreadable:y,notices:h,runs:m}=f;if(y)return y;if(!p&&!m.some(({step:P})=>(0,A.Ev)(P))&&
(f.checks??f.lint??f.metrics))return null;const w=m.some(({step:P,exceeded:G})=>(0,A.Ev)(P)&&G),I=m.find(({outcome:P,command:G})=>P==="fail"&&G===null)?.tail;if(w||!p?.length)return v&&O===0&&!w?null:I??h[0]??"No test ran.";const N=p.filter(({wholeSuite:P,outcome:G})=>P&&G==="failed"),Y=new Set(p.filter(({wholeSuite:P})=>!P).map(({suite:P})=>P));if(N.length<Y.size)return null;const[C]=N;return C?C.crash&&C.message?C.message:`${C.suite} did not load: ${C.message??"no reason given"}`:"No test ran."}
function $(f){return 3*Math.max(0,...f.runs.map(({peakBytes:p=0})=>p))+512*2**20}}),30044:((Q,F,c)=>{c.d(F,{HA:()=>R,J9:()=>p,Mf:()=>f,Xq:()=>$,rM:()=>O});var a=c(76760),A=c.n(a),i=c(75997),E=c(16150),x=c(86523),b=c(52792),S=c(48265),D=c(55301),W=c(40151),T=c(21815),j=c(3725);const R=`The tests give the same even when the scratch copy's source is destroyed, so they use other code, such as a build or an installed package. Give the command that builds or installs the project as "build" in .quality\
-ratchet.json, or install it as editable.`;function $(y){return(0,E.ecosystemOf)(y)?.isInterpreted===!0}function f(y){return Object.fromEntries(y.map(h=>[h,`)(
`]))}async function p(y,h){const m=w=>(0,b.jI)(w)&&!(0,b.hl)(w)&&!(0,b.O4)(w)&&!(0,b.po)(w)&&(0,i.UO)(h.dir,(0,a.join)(h.root,w)),g=x.S.filter(({source:w,isInterpreted:I})=>I&&y.some(N=>w.test(N)&&m(N)));return g.length===0?[]:(await(0,W.x6)(h.root)).filter(w=>g.some(({source:I})=>I.test(w))&&m(w))}async function v(y){for(const h of x.S){const m=await h.installedFromProject?.(y.places,(0,j.h)(y,{signal:y.job.signal}));if(m)return`The package ${m} was installed from today's source, and another re\
vision would use that. Install it as editable, or give the command that installs it as "build" in .quality-ratchet.json.`}}async function O(y,h,m,g){const w=await p(h,y);if(w.length===0)return;const I=await v(y);if(I)return I;const N=(0,D.xM)(m),Y=([C,P])=>!(0,D.PY)(N.get(C),P);for(const C of new Set([g.only,void 0])){await y.lay(f(w));const{tests:P}=await(0,T.x)(y,(0,S.kb)(y.plan),{...g,only:C,coverage:!1,lenient:!0});if(!P?.length||[...(0,D.xM)(P)].some(Y))return}return R}})};
