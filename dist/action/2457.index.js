export const id=2457,ids=[2457],modules={44252:((F,I,c)=>{c.d(I,{_n:()=>y,kA:()=>G,ql:()=>B});var r=c(73024),P=c.n(r),_=c(76760),i=c.n(_),g=c(57975),v=c.n(g),m=c(80546),h=c.n(m),p=c(86166),f=c(93651),E=c(64443);class y extends p.P{}const D=["SIGINT","SIGTERM","SIGHUP"],M=16e3,$=2e8,Q=40,X=2**31-1,Z=1e3;async function B(u,T){const{cwd:w,env:j,log:L,output:K,printed:U,timeoutMs:H,signal:R}=T;R?.throwIfAborted();const O=h()(u.program,u.args??[],{cwd:w,env:{...j,...u.env,...u.path&&q(u.path,j)},shell:!u.
args,stdio:["ignore","pipe","pipe"],detached:process.platform!=="win32",windowsHide:!0}),et=O.pid===void 0?void 0:(0,E.R)({pid:O.pid});let b="";const x=(S,o=t=>t)=>{O[S]?.setEncoding("utf8").on("data",t=>{U&&U[S].length<$&&(U[S]+=t);const e=o(t);b=(b+e).slice(-M),K?.write(e),L&&(0,r.appendFileSync)(L,e)})};x("stdout",u.digestStdout),x("stderr");let W=!1;const C=()=>{O.pid!==void 0&&(0,f.x)(O.pid)},V=()=>{W=!0,C()},N=[],Y=S=>{N.push(S),C()},J=H?setTimeout(V,Math.min(H,X)):void 0;O.once("exit",()=>{
clearTimeout(J),T.endsLeftovers&&O.pid!==void 0&&(0,f.A)(O.pid)}),R?.addEventListener("abort",C);for(const S of D)process.on(S,Y);try{const S=await tt(O,u.program);if(N[0])throw new y(`Stopped by ${N[0]}.`);R?.throwIfAborted();const o=(0,g.stripVTControlCharacters)(b).trimEnd().split(/\r?\n/);return{exitCode:S,timedOut:W,tail:o.slice(-Q).join(`
`)}}finally{et?.(),clearTimeout(J),R?.removeEventListener("abort",C);for(const S of D)process.off(S,Y)}}function G(u,T){return B(u,{...T,output:null,log:void 0,printed:void 0}).catch(w=>{if(w instanceof p.P&&!(w instanceof y))return null;throw w})}function q(u,T){const w=Object.keys(T).find(j=>j.toUpperCase()==="PATH")??"PATH";return{[w]:[...u,T[w]].join(_.delimiter)}}function tt(u,T){return new Promise((w,j)=>{u.once("error",L=>{j(new p.P(`Could not start ${T} (${L.message}). Install it, or put\
 it on PATH.`))}),u.once("exit",()=>{setTimeout(()=>{u.stdout?.destroy(),u.stderr?.destroy()},Z).unref()}),u.once("close",w)})}}),93651:((F,I,c)=>{c.d(I,{A:()=>i,x:()=>_});var r=c(31421),P=c.n(r);function _(m){if(process.platform==="win32"){(0,r.spawnSync)("taskkill",["/pid",String(m),"/T","/F"],{windowsHide:!0});return}for(const h of g(m))v(-h),v(h)}function i(m){process.platform!=="win32"&&v(-m)}function g(m){const{stdout:h,error:p}=(0,r.spawnSync)("ps",["-A","-o","pid=","-o","ppid="],{encoding:"\
utf8"}),f=p?[]:[...h.matchAll(/(\d+) +(\d+)/g)],E=new Set([m]);for(const y of E)for(const[,D,M]of f)Number(M)===y&&E.add(Number(D));return E}function v(m){try{process.kill(m,"SIGKILL")}catch{}}}),41790:((F,I,c)=>{c.d(I,{Sg:()=>h,rN:()=>v,tD:()=>g,x1:()=>m});var r=c(73024),P=c.n(r),_=c(76760),i=c.n(_);function g(p){const f=(0,_.dirname)(p);return f===p||(0,r.existsSync)((0,_.join)(p,".git"))?[p]:[p,...g(f)]}const v=["**/{node_modules,site-packages,venv,vendor,target}/**"];function m(p,f){const E=g(
p).flatMap(y=>[".venv","venv","env"].map(D=>(0,_.join)(y,D)));return[...f.VIRTUAL_ENV?[f.VIRTUAL_ENV]:[],...E]}function h(p,f){const E=process.platform==="win32"?"Scripts":"bin";return[...g(p).map(y=>(0,_.join)(y,"node_modules",".bin")),...m(p,f).filter(y=>(0,r.existsSync)((0,_.join)(y,"pyvenv.cfg"))).map(y=>(0,_.join)(y,E))].filter(y=>(0,r.existsSync)(y))}}),32457:((F,I,c)=>{c.d(I,{withCopy:()=>Y});var r=c(73024),P=c(51455),_=c(48161),i=c(76760),g=c(4886),v=c(86166),m=c(35986),h=c(73073);const p=[
"sparseCheckout","splitIndex","fsmonitor","untrackedCache"].flatMap(o=>["-c",`core.${o}=false`]);class f{repository;folder;gitDir;env;constructor(t,e){this.repository=t,this.folder=e,this.gitDir=(0,i.join)(e,".git"),this.env={GIT_WORK_TREE:e,GIT_INDEX_FILE:(0,i.join)(this.gitDir,"index")}}async create(t){const{root:e,commonDir:s}=this.repository,[n,a]=await Promise.all([(0,h.$Y)(e,["rev-parse","--show-object-format"]),(0,h.Ii)(e,["show-ref","--tags"])]);for(const d of["objects/info","refs","info"])
await(0,P.mkdir)((0,i.join)(this.gitDir,d),{recursive:!0});const l={HEAD:`ref: refs/heads/main
`,config:n==="sha1"?"":`[core]
repositoryformatversion = 1
[extensions]
objectformat = ${n}
`,"objects/info/alternates":`${(0,i.join)(s,"objects")}
`,"packed-refs":a?`${a}
`:"","info/exclude":t.map(d=>`/${d.replace(/[\\*?[ ]/g,"\\$&")}
`).join("")};for(const[d,A]of Object.entries(l))await(0,P.writeFile)((0,i.join)(this.gitDir,d),A);(0,r.existsSync)((0,i.join)(s,"shallow"))&&await(0,P.copyFile)((0,i.join)(s,"shallow"),(0,i.join)(this.gitDir,"shallow"))}async moveTo(t){const{root:e,gitDir:s,commit:n}=this.repository,a=`${t}^{commit}
${t}^{tree}
`,[l,d]=(await(0,h.$Y)(e,["cat-file","--batch-check=%(objectname)"],{input:a})).split(`
`).map(z=>z.includes(" ")?void 0:z);if(!d)throw new v.P(`This clone does not have ${t}. Fetch it.`);const A=!(0,r.existsSync)((0,i.join)(this.gitDir,"index"));await(0,h.$Y)(this.folder,[...p,"read-tree","--reset","-u","--no-recurse-submodules",d],{env:{...this.env,GIT_DIR:s}});const k=l??n;k&&await(0,P.writeFile)((0,i.join)(this.gitDir,"HEAD"),`${k}
`),!A&&await(0,h.$Y)(this.folder,[...p,"clean","-dfq","--exclude=node_modules","--exclude=.venv"],{env:{...this.env,GIT_DIR:this.gitDir}})}}async function E(o){return(0,r.existsSync)((0,i.join)(o,".gitmodules"))?(await(0,h.BQ)(o,["ls-files","-z","--stage"])).flatMap(e=>/^160000 .*?\t(.*)$/s.exec(e)?.[1]??[]):[]}async function y(o,t){const s=["--others","--ignored","--directory","--exclude-standard",...t.map(a=>`--exclude=${a}`)],n=await(0,h.BQ)(o,["ls-files","-z",...s]);return n.filter((a,l)=>!(a.
endsWith("/")&&n[l+1]?.startsWith(a))).map(a=>a.replace(/\/$/,""))}var D=c(69142),M=c(41790),$=c(44252);const Q=/^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|(yarn|uv|poetry|pdm|Pipfile|Gemfile|composer|Cargo)\.lock|go\.sum|.*requirements.*\.txt)$/,X=/(go\.sum|Cargo\.lock)$/,Z=/^(pyproject\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.txt)$/,B={"package.json":/"\w*[dD]ependencies"\s*:\s*\{[^}]*\}/g,"pyproject.toml":/^\[.*dependenc.*\](\n(?!\[).*)*|^[\w-]*dependencies\s*=[^]*?\]$/gm,
"setup.py":/\w+_requires?\s*=[^]*?[\]}],?$/gm};function G({root:o,dir:t}){const e=new Map;for(const s of(0,M.tD)(t).filter(n=>(0,r.existsSync)(n)))for(const n of(0,r.readdirSync)(s)){const[a,l]=[(0,i.join)(s,n),B[n]];if(!(l instanceof RegExp||Q.test(n))||!(0,r.existsSync)(a))continue;const d=(0,r.readFileSync)(a,"utf8").replaceAll(`\r
`,`
`);e.set((0,i.relative)(o,a),l?(d.match(l)??[]).join():d)}return e}function q(o,t){return[...new Set([...o.keys(),...t.keys()])].filter(s=>(o.get(s)??"")!==(t.get(s)??""))}function tt(o){const t=o.filter(e=>!X.test(e));return t.length===0?[]:[`An earlier commit was measured with today's dependencies, though it asks for others in ${t.join(", ")}. To install its own, give a command such as \`npm ci\` as "setup" in .quality-ratchet.json.`]}async function u({dir:o},t,e){if(!(0,r.readdirSync)(o).some(
d=>Z.test(d)))return{};const[s,n]=process.platform==="win32"?["Scripts","python.exe"]:["bin","python3"],a=(0,M.tD)(t.dir).flatMap(d=>[".venv","venv"].map(A=>(0,i.join)(d,A,s,n))).find(d=>(0,r.existsSync)(d)),l=(0,i.join)(o,".venv");return await(0,$.ql)({program:a??n,args:["-m","venv",l]},e).catch(d=>{if(d instanceof $._n)throw d}),{VIRTUAL_ENV:l,UV_PROJECT_ENVIRONMENT:l,PIP_REQUIRE_VIRTUALENV:"1",PATH:[(0,i.join)(l,s),e.env.PATH].join(i.delimiter)}}async function T(o,t){const{exitCode:e,tail:s}=await(0,$.
ql)({program:o},t);if(e===0)return;const n=s.split(`
`).at(-1)?.trim().slice(0,300);throw new v.P(`The setup command \`${o}\` failed in a scratch copy${n?`: ${n}`:"."}`)}const w=`
import os, sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location

def in_copy(path):
    real = os.path.realpath(path)
    def within(folder):
        return (real + os.sep).startswith(os.path.realpath(folder) + os.sep)
    installed = "site-packages" in real.split(os.sep) or within(os.path.dirname(os.__file__))
    if installed or within(os.path.dirname(COPY)) or not within(ORIGINAL):
        return path
    return COPY + real[len(ORIGINAL):]

class Redirect:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, path=None, target=None):
        spec = self.finder.find_spec(name, path, target)
        if not spec or not spec.has_location or in_copy(spec.origin) == spec.origin:
            return spec
        origin = in_copy(spec.origin)
        return spec_from_file_location(name, origin) if os.path.exists(origin) else None

def is_editable_hook(finder):
    return "editable" in getattr(finder, "__module__", "")

sys.path[:] = [in_copy(entry) if os.path.isabs(entry) else entry for entry in sys.path]
sys.meta_path[:] = [Redirect(finder) if is_editable_hook(finder) else finder for finder in sys.meta_path]

hidden = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != os.path.dirname(__file__)])
if hidden:
    hidden.loader.exec_module(module_from_spec(hidden))
`;function j(o,{original:t,copy:e},{PYTHONPATH:s}){const[n,a]=[(0,i.join)(o,".python"),(0,i.join)(o,".tmp")];for(const d of[n,a])(0,r.mkdirSync)(d);const l=`ORIGINAL, COPY = ${JSON.stringify(t)}, ${JSON.stringify(e)}`;return(0,r.writeFileSync)((0,i.join)(n,"sitecustomize.py"),l+w),{PYTHONPATH:[n,s].filter(Boolean).join(i.delimiter),PYTHONDONTWRITEBYTECODE:"1",TMPDIR:a,TEMP:a,UV_NO_SYNC:"1",pnpm_config_verify_deps_before_run:"false"}}var L=c(64443);const K=/^(\.git|__pycache__|\.(\w+[_-])?cache|\.vite(st|-temp)?|\.tmp|\.tox|\.nox|\.hypothesis|\.turbo|\.next|\.gradle|\.nyc_output|\.stryker-tmp|htmlcov|lcov-report)$/,
U=/^(bower_components|vendor|site-packages|__pypackages__|\.pixi|\.yarn)$/,H=200*2**20,R=1e4;function O(o,t){const e={linked:[],tooLarge:[]};for(const s of o){const n=et((0,i.join)(t.original,s));n||e.tooLarge.push(s);for(const[a,l]of n??[]){const d=V(a,t);(0,r.mkdirSync)((0,i.dirname)(d),{recursive:!0}),l==="file"?(0,r.cpSync)(a,d,{preserveTimestamps:!0,mode:r.constants.COPYFILE_FICLONE}):l==="folder"?(0,r.mkdirSync)(d,{recursive:!0}):(0,i.basename)(a)==="node_modules"?x(a,d,t):W(a,d,t),l==="de\
pendencies"&&e.linked.push(d)}}return e}function et(o){const t=new Map,e=[o];let s=0;for(const n of e){const a=(0,r.lstatSync)(n,{throwIfNoEntry:!1});if(!(!a||K.test((0,i.basename)(n)))){if(a.isFile())t.set(n,"file"),s+=a.size;else if(b(n))t.set(n,"dependencies");else if(a.isSymbolicLink())t.set(n,"link");else if(a.isDirectory()&&!(0,r.existsSync)((0,i.join)(n,"CACHEDIR.TAG"))){t.set(n,"folder");for(const l of(0,r.readdirSync)(n))e.push((0,i.join)(n,l))}if(s>H||e.length>R)return null}}return t}function b(o){
const t=(0,i.basename)(o);return t==="node_modules"||U.test(t)?(0,r.existsSync)(o):["pyvenv.cfg","conda-meta"].some(e=>(0,r.existsSync)((0,i.join)(o,e)))}function x(o,t,e){(0,r.mkdirSync)(t);for(const s of(0,r.readdirSync)(o)){const[n,a]=[(0,i.join)(o,s),(0,i.join)(t,s)];if(K.test(s))continue;(s.startsWith("@")||s===".bin")&&(0,r.statSync)(n,{throwIfNoEntry:!1})?.isDirectory()?x(n,a,e):(0,r.lstatSync)(n).isFile()?(0,r.cpSync)(n,a,{preserveTimestamps:!0}):W(n,a,e)}}function W(o,t,e){const s=(0,r.
lstatSync)(o).isSymbolicLink()&&(0,i.resolve)((0,i.dirname)(o),(0,r.readlinkSync)(o));(0,r.symlinkSync)(s&&N(e.original,s)?V(s,e):o,t,"junction")}function C(o){for(let t=o.original;t!==(0,i.dirname)(t);){const e=(0,i.join)(t=(0,i.dirname)(t),"node_modules");if((0,r.existsSync)(e)){x(e,(0,i.join)((0,i.dirname)(o.copy),"node_modules"),o);return}}}function V(o,{original:t,copy:e}){return(0,i.join)(e,(0,i.relative)(t,o))}function N(o,t){const e=(0,i.relative)(o,t);return e.split(i.sep)[0]!==".."&&!(0,i.
isAbsolute)(e)}async function Y(o,t,e={}){const s=await(0,m.W1)(o.root);if(!s)throw new v.P(`${o.dir} is not in a git repository. Run \`git init\` first.`);return(0,L.s)(async()=>{const n=await(0,P.mkdtemp)((0,i.join)(r.realpathSync.native((0,_.tmpdir)()),"quality-ratchet-")),a=(0,L.R)({folder:n});try{const l=new J(o,s,n,e);return await l.fill(o.revision??await(0,D.v)(o.root,{skipLarge:!0})),l.lay(o.overlay??{}),await t(l)}finally{await(0,P.rm)(n,{recursive:!0,force:!0,maxRetries:3}).then(a,()=>{})}})}
class J{source;options;root;dir;original;env;notices=[];tooLarge=[];checkout;linked=[];installed;underOverlay={};constructor(t,e,s,n){this.source=t,this.options=n,this.original=t.root,this.root=(0,i.join)(s,(0,i.basename)(t.root)||"project"),this.dir=(0,i.join)(this.root,(0,i.relative)(t.root,t.dir)),this.env=j(s,{original:this.original,copy:this.root},n.baseEnv??process.env),this.checkout=new f(e,this.root),this.installed=G(t)}async fill(t){const e={original:this.original,copy:this.root},[s,n]=await Promise.
all([y(this.original,[...g.ar,".venv","venv"]),E(this.original)]),a=[...s.filter(l=>!(0,r.existsSync)((0,i.join)(this.original,l,".git"))),...n];await this.checkout.create(a),{linked:this.linked,tooLarge:this.tooLarge}=O(a,e),C(e),await this.moveTo(t)}async moveTo(t){if(this.lay({}),await this.checkout.moveTo(t),!(0,r.existsSync)(this.dir))throw new v.P(`There is no ${(0,i.relative)(this.root,this.dir)} at ${t.slice(0,12)}.`);const e=G(this),s=q(this.installed,e),{setup:n}=this.options;this.notices=
n?[]:tt(s),!(!n||s.length===0)&&(this.installed=new Map([["","unknown"]]),await this.install(n),this.installed=e)}lay(t){for(const[e,s]of Object.entries(this.underOverlay))this.write(e,s);this.underOverlay={};for(const[e,s]of Object.entries(t)){const n=(0,i.join)(this.root,e),a=(0,r.existsSync)(n)?(0,r.readFileSync)(n):null;this.write(e,s),this.underOverlay[e]=a}}write(t,e){const s=(0,i.join)(this.root,t);let n=(0,i.dirname)(s);for(;!(0,r.existsSync)(n);)n=(0,i.dirname)(n);if(!N(this.root,r.realpathSync.
native(n)))throw new v.P(`${t} lies outside the scratch copy, so it cannot be changed there.`);(e===null||S(s))&&(0,r.rmSync)(s,{force:!0}),e!==null&&((0,r.mkdirSync)((0,i.dirname)(s),{recursive:!0}),(0,r.writeFileSync)(s,e))}async install(t){const e=(0,M.tD)(this.dir).flatMap(k=>["node_modules",".venv"].map(z=>(0,i.join)(k,z))).filter(S);for(const k of[...this.linked.splice(0),...e])(0,r.rmSync)(k,{recursive:!0,force:!0});const{baseEnv:s=process.env,output:n=null,log:a,signal:l,timeoutMs:d}=this.
options,A={cwd:this.dir,output:n,log:a,signal:l,timeoutMs:d};this.env.VIRTUAL_ENV||Object.assign(this.env,await u(this,this.source,{...A,env:s})),await T(t,{...A,env:{...s,...this.env,UV_NO_SYNC:void 0}})}}function S(o){return(0,r.lstatSync)(o,{throwIfNoEntry:!1})?.isSymbolicLink()??!1}}),64443:((F,I,c)=>{c.d(I,{R:()=>h,s:()=>m});var r=c(31421),P=c.n(r),_=c(93651);const i=String.raw`
const { spawnSync } = require('node:child_process');
const listed = new Set();
const lines = require('node:readline').createInterface({ input: process.stdin });
lines.on('line', (line) => listed[line[0] === '+' ? 'add' : 'delete'](line.slice(1)));
lines.on('close', () => {
  const leftovers = [...listed].map((line) => JSON.parse(line));
  if (leftovers.length === 0) return;
  const pids = new Set(leftovers.flatMap(({ pid }) => pid ?? []));
  const table = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' }).stdout ?? '';
  for (const pid of pids) {
    for (const [, child, parent] of table.matchAll(/(\d+) +(\d+)/g)) if (+parent === pid) pids.add(+child);
    if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
    for (const target of [-pid, pid]) try { process.kill(target, 'SIGKILL'); } catch {}
  }
  const remove = () => {
    for (const { folder } of leftovers) try { if (folder) require('node:fs').rmSync(folder, { recursive: true, force: true }); } catch {}
  };
  remove();
  // Git may still have been writing.
  setTimeout(remove, 1000);
});`;let g,v=0;async function m(f){v++===0&&(g=p());try{return await f()}finally{--v===0&&(g?.end(),g=void 0)}}function h(f){const E=g;return E?(E.write(`+${JSON.stringify(f)}
`),()=>{"pid"in f&&(0,_.A)(f.pid),E.write(`-${JSON.stringify(f)}
`)}):()=>{}}function p(){const f=(0,r.spawn)(process.execPath,["--eval",i],{stdio:["pipe","ignore","ignore"],env:{PATH:process.env.PATH},detached:!0,windowsHide:!0});return f.on("error",()=>{}).unref(),f.stdin.on("error",()=>{})}})};
