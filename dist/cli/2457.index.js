export const id=2457,ids=[2457],modules={1871:((F,O,c)=>{c.d(O,{Mn:()=>A,Mv:()=>B,_n:()=>y,gR:()=>I,kA:()=>X,ql:()=>k});var r=c(3024),P=c.n(r),_=c(6760),s=c.n(_),g=c(7975),v=c.n(g),m=c(546),h=c.n(m),u=c(6166),f=c(3651),E=c(4443);class y extends u.P{}function A(p){return p===null||[126,127,9009].includes(p)}const I=["SIGINT","SIGTERM","SIGHUP"],N=16e3,J=2e8,z=40,B=2**31-1,Q=1e3;async function k(p,w){const{cwd:S,env:D,log:M,output:tt,printed:$,timeoutMs:G,signal:x}=w;x?.throwIfAborted();const T=h()(
p.program,p.args??[],{cwd:S,env:{...D,...p.env,...p.path&&Z(p.path,D)},shell:!p.args,stdio:["ignore","pipe","pipe"],detached:process.platform!=="win32",windowsHide:!0}),et=T.pid===void 0?void 0:(0,E.R)({pid:T.pid});let L="";const U=(n,t=e=>e)=>{T[n]?.setEncoding("utf8").on("data",e=>{$&&$[n].length<J&&($[n]+=e);const o=t(e);L=(L+o).slice(-N),tt?.write(o),M&&(0,r.appendFileSync)(M,o)})};U("stdout",p.digestStdout),U("stderr");let K=!1;const R=()=>{T.pid!==void 0&&(0,f.x)(T.pid)},H=()=>{K=!0,R()},b=[],
V=n=>{b.push(n),R()},W=G?setTimeout(H,Math.min(G,B)):void 0;T.once("exit",()=>{clearTimeout(W),w.endsLeftovers&&T.pid!==void 0&&(0,f.A)(T.pid)}),x?.addEventListener("abort",R);for(const n of I)process.on(n,V);try{const n=await q(T,p.program);if(b[0])throw new y(`Stopped by ${b[0]}.`);x?.throwIfAborted();const t=(0,g.stripVTControlCharacters)(L).trimEnd().split(/\r?\n/);return{exitCode:n,timedOut:K,tail:t.slice(-z).join(`
`)}}finally{et?.(),clearTimeout(W),x?.removeEventListener("abort",R);for(const n of I)process.off(n,V)}}function X(p,w){return k(p,{...w,output:null,log:void 0,printed:void 0}).catch(S=>{if(S instanceof u.P&&!(S instanceof y))return null;throw S})}function Z(p,w){const S=Object.keys(w).find(D=>D.toUpperCase()==="PATH")??"PATH";return{[S]:[...p,w[S]].join(_.delimiter)}}function q(p,w){return new Promise((S,D)=>{p.once("error",M=>{D(new u.P(`Could not start ${w} (${M.message}). Install it, or put \
it on PATH.`))}),p.once("exit",()=>{setTimeout(()=>{p.stdout?.destroy(),p.stderr?.destroy()},Q).unref()}),p.once("close",S)})}}),3651:((F,O,c)=>{c.d(O,{A:()=>s,x:()=>_});var r=c(1421),P=c.n(r);function _(m){if(process.platform==="win32"){(0,r.spawnSync)("taskkill",["/pid",String(m),"/T","/F"],{windowsHide:!0});return}for(const h of g(m))v(-h),v(h)}function s(m){process.platform!=="win32"&&v(-m)}function g(m){const{stdout:h,error:u}=(0,r.spawnSync)("ps",["-A","-o","pid=","-o","ppid="],{encoding:"\
utf8"}),f=u?[]:[...h.matchAll(/(\d+) +(\d+)/g)],E=new Set([m]);for(const y of E)for(const[,A,I]of f)Number(I)===y&&E.add(Number(A));return E}function v(m){try{process.kill(m,"SIGKILL")}catch{}}}),1790:((F,O,c)=>{c.d(O,{Sg:()=>h,rN:()=>v,tD:()=>g,x1:()=>m});var r=c(3024),P=c.n(r),_=c(6760),s=c.n(_);function g(u){const f=(0,_.dirname)(u);return f===u||(0,r.existsSync)((0,_.join)(u,".git"))?[u]:[u,...g(f)]}const v=["**/{node_modules,site-packages,venv,vendor,target}/**"];function m(u,f){const E=g(u).
flatMap(y=>[".venv","venv","env"].map(A=>(0,_.join)(y,A)));return[...f.VIRTUAL_ENV?[f.VIRTUAL_ENV]:[],...E]}function h(u,f){const E=process.platform==="win32"?"Scripts":"bin";return[...g(u).map(y=>(0,_.join)(y,"node_modules",".bin")),...m(u,f).filter(y=>(0,r.existsSync)((0,_.join)(y,"pyvenv.cfg"))).map(y=>(0,_.join)(y,E))].filter(y=>(0,r.existsSync)(y))}}),2457:((F,O,c)=>{c.d(O,{withCopy:()=>b});var r=c(3024),P=c(1455),_=c(8161),s=c(6760),g=c(4886),v=c(6166),m=c(5986),h=c(3073);const u=["sparseC\
heckout","splitIndex","fsmonitor","untrackedCache"].flatMap(n=>["-c",`core.${n}=false`]);class f{repository;folder;gitDir;env;constructor(t,e){this.repository=t,this.folder=e,this.gitDir=(0,s.join)(e,".git"),this.env={GIT_WORK_TREE:e,GIT_INDEX_FILE:(0,s.join)(this.gitDir,"index")}}async create(t){const{root:e,commonDir:o}=this.repository,[i,a]=await Promise.all([(0,h.$Y)(e,["rev-parse","--show-object-format"]),(0,h.Ii)(e,["show-ref","--tags"])]);for(const d of["objects/info","refs","info"])await(0,P.
mkdir)((0,s.join)(this.gitDir,d),{recursive:!0});const l={HEAD:`ref: refs/heads/main
`,config:i==="sha1"?"":`[core]
repositoryformatversion = 1
[extensions]
objectformat = ${i}
`,"objects/info/alternates":`${(0,s.join)(o,"objects")}
`,"packed-refs":a?`${a}
`:"","info/exclude":t.map(d=>`/${d.replace(/[\\*?[ ]/g,"\\$&")}
`).join("")};for(const[d,j]of Object.entries(l))await(0,P.writeFile)((0,s.join)(this.gitDir,d),j);(0,r.existsSync)((0,s.join)(o,"shallow"))&&await(0,P.copyFile)((0,s.join)(o,"shallow"),(0,s.join)(this.gitDir,"shallow"))}async moveTo(t){const{root:e,gitDir:o,commit:i}=this.repository,a=`${t}^{commit}
${t}^{tree}
`,[l,d]=(await(0,h.$Y)(e,["cat-file","--batch-check=%(objectname)"],{input:a})).split(`
`).map(Y=>Y.includes(" ")?void 0:Y);if(!d)throw new v.P(`This clone does not have ${t}. Fetch it.`);const j=!(0,r.existsSync)((0,s.join)(this.gitDir,"index"));await(0,h.$Y)(this.folder,[...u,"read-tree","--reset","-u","--no-recurse-submodules",d],{env:{...this.env,GIT_DIR:o}});const C=l??i;C&&await(0,P.writeFile)((0,s.join)(this.gitDir,"HEAD"),`${C}
`),!j&&await(0,h.$Y)(this.folder,[...u,"clean","-dfq","--exclude=node_modules","--exclude=.venv"],{env:{...this.env,GIT_DIR:this.gitDir}})}}async function E(n){return(0,r.existsSync)((0,s.join)(n,".gitmodules"))?(await(0,h.BQ)(n,["ls-files","-z","--stage"])).flatMap(e=>/^160000 .*?\t(.*)$/s.exec(e)?.[1]??[]):[]}async function y(n,t){const o=["--others","--ignored","--directory","--exclude-standard",...t.map(a=>`--exclude=${a}`)],i=await(0,h.BQ)(n,["ls-files","-z",...o]);return i.filter((a,l)=>!(a.
endsWith("/")&&i[l+1]?.startsWith(a))).map(a=>a.replace(/\/$/,""))}var A=c(9142),I=c(1790),N=c(1871);const J=/^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|(yarn|uv|poetry|pdm|Pipfile|Gemfile|composer|Cargo)\.lock|go\.sum|.*requirements.*\.txt)$/,z=/(go\.sum|Cargo\.lock)$/,B=/^(pyproject\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.txt)$/,Q={"package.json":/"\w*[dD]ependencies"\s*:\s*\{[^}]*\}/g,"pyproject.toml":/^\[.*dependenc.*\](\n(?!\[).*)*|^[\w-]*dependencies\s*=[^]*?\]$/gm,
"setup.py":/\w+_requires?\s*=[^]*?[\]}],?$/gm};function k({root:n,dir:t}){const e=new Map;for(const o of(0,I.tD)(t).filter(i=>(0,r.existsSync)(i)))for(const i of(0,r.readdirSync)(o)){const[a,l]=[(0,s.join)(o,i),Q[i]];if(!(l instanceof RegExp||J.test(i))||!(0,r.existsSync)(a))continue;const d=(0,r.readFileSync)(a,"utf8").replaceAll(`\r
`,`
`);e.set((0,s.relative)(n,a),l?(d.match(l)??[]).join():d)}return e}function X(n,t){return[...new Set([...n.keys(),...t.keys()])].filter(o=>(n.get(o)??"")!==(t.get(o)??""))}function Z(n){const t=n.filter(e=>!z.test(e));return t.length===0?[]:[`An earlier commit was measured with today's dependencies, though it asks for others in ${t.join(", ")}. To install its own, give a command such as \`npm ci\` as "setup" in .quality-ratchet.json.`]}async function q({dir:n},t,e){if(!(0,r.readdirSync)(n).some(
d=>B.test(d)))return{};const[o,i]=process.platform==="win32"?["Scripts","python.exe"]:["bin","python3"],a=(0,I.tD)(t.dir).flatMap(d=>[".venv","venv"].map(j=>(0,s.join)(d,j,o,i))).find(d=>(0,r.existsSync)(d)),l=(0,s.join)(n,".venv");return await(0,N.ql)({program:a??i,args:["-m","venv",l]},e).catch(d=>{if(d instanceof N._n)throw d}),{VIRTUAL_ENV:l,UV_PROJECT_ENVIRONMENT:l,PIP_REQUIRE_VIRTUALENV:"1",PATH:[(0,s.join)(l,o),e.env.PATH].join(s.delimiter)}}async function p(n,t){const{exitCode:e,tail:o}=await(0,N.
ql)({program:n},t);if(e===0)return;const i=o.split(`
`).at(-1)?.trim().slice(0,300);throw new v.P(`The setup command \`${n}\` failed in a scratch copy${i?`: ${i}`:"."}`)}const w=`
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
`;function S(n,{original:t,copy:e},{PYTHONPATH:o}){const[i,a]=[(0,s.join)(n,".python"),(0,s.join)(n,".tmp")];for(const d of[i,a])(0,r.mkdirSync)(d);const l=`ORIGINAL, COPY = ${JSON.stringify(t)}, ${JSON.stringify(e)}`;return(0,r.writeFileSync)((0,s.join)(i,"sitecustomize.py"),l+w),{PYTHONPATH:[i,o].filter(Boolean).join(s.delimiter),PYTHONDONTWRITEBYTECODE:"1",TMPDIR:a,TEMP:a,UV_NO_SYNC:"1",pnpm_config_verify_deps_before_run:"false"}}var D=c(4443);const M=/^(\.git|__pycache__|\.(\w+[_-])?cache|\.vite(st|-temp)?|\.tmp|\.tox|\.nox|\.hypothesis|\.turbo|\.next|\.gradle|\.nyc_output|\.stryker-tmp|htmlcov|lcov-report)$/,
tt=/^(bower_components|vendor|site-packages|__pypackages__|\.pixi|\.yarn)$/,$=200*2**20,G=1e4;function x(n,t){const e={linked:[],tooLarge:[]};for(const o of n){const i=T((0,s.join)(t.original,o));i||e.tooLarge.push(o);for(const[a,l]of i??[]){const d=R(a,t);(0,r.mkdirSync)((0,s.dirname)(d),{recursive:!0}),l==="file"?(0,r.cpSync)(a,d,{preserveTimestamps:!0,mode:r.constants.COPYFILE_FICLONE}):l==="folder"?(0,r.mkdirSync)(d,{recursive:!0}):(0,s.basename)(a)==="node_modules"?L(a,d,t):U(a,d,t),l==="de\
pendencies"&&e.linked.push(d)}}return e}function T(n){const t=new Map,e=[n];let o=0;for(const i of e){const a=(0,r.lstatSync)(i,{throwIfNoEntry:!1});if(!(!a||M.test((0,s.basename)(i)))){if(a.isFile())t.set(i,"file"),o+=a.size;else if(et(i))t.set(i,"dependencies");else if(a.isSymbolicLink())t.set(i,"link");else if(a.isDirectory()&&!(0,r.existsSync)((0,s.join)(i,"CACHEDIR.TAG"))){t.set(i,"folder");for(const l of(0,r.readdirSync)(i))e.push((0,s.join)(i,l))}if(o>$||e.length>G)return null}}return t}function et(n){
const t=(0,s.basename)(n);return t==="node_modules"||tt.test(t)?(0,r.existsSync)(n):["pyvenv.cfg","conda-meta"].some(e=>(0,r.existsSync)((0,s.join)(n,e)))}function L(n,t,e){(0,r.mkdirSync)(t);for(const o of(0,r.readdirSync)(n)){const[i,a]=[(0,s.join)(n,o),(0,s.join)(t,o)];if(M.test(o))continue;(o.startsWith("@")||o===".bin")&&(0,r.statSync)(i,{throwIfNoEntry:!1})?.isDirectory()?L(i,a,e):(0,r.lstatSync)(i).isFile()?(0,r.cpSync)(i,a,{preserveTimestamps:!0}):U(i,a,e)}}function U(n,t,e){const o=(0,r.
lstatSync)(n).isSymbolicLink()&&(0,s.resolve)((0,s.dirname)(n),(0,r.readlinkSync)(n));(0,r.symlinkSync)(o&&H(e.original,o)?R(o,e):n,t,"junction")}function K(n){for(let t=n.original;t!==(0,s.dirname)(t);){const e=(0,s.join)(t=(0,s.dirname)(t),"node_modules");if((0,r.existsSync)(e)){L(e,(0,s.join)((0,s.dirname)(n.copy),"node_modules"),n);return}}}function R(n,{original:t,copy:e}){return(0,s.join)(e,(0,s.relative)(t,n))}function H(n,t){const e=(0,s.relative)(n,t);return e.split(s.sep)[0]!==".."&&!(0,s.
isAbsolute)(e)}async function b(n,t,e={}){const o=await(0,m.W1)(n.root);if(!o)throw new v.P(`${n.dir} is not in a git repository. Run \`git init\` first.`);return(0,D.s)(async()=>{const i=await(0,P.mkdtemp)((0,s.join)(r.realpathSync.native((0,_.tmpdir)()),"quality-ratchet-")),a=(0,D.R)({folder:i});try{const l=new V(n,o,i,e);return await l.fill(n.revision??await(0,A.v)(n.root,{skipLarge:!0})),l.lay(n.overlay??{}),await t(l)}finally{try{(0,r.rmSync)(i,{recursive:!0,force:!0,maxRetries:3}),a()}catch{}}})}
class V{source;options;root;dir;original;env;notices=[];tooLarge=[];checkout;linked=[];installed;underOverlay={};constructor(t,e,o,i){this.source=t,this.options=i,this.original=t.root,this.root=(0,s.join)(o,(0,s.basename)(t.root)||"project"),this.dir=(0,s.join)(this.root,(0,s.relative)(t.root,t.dir)),this.env=S(o,{original:this.original,copy:this.root},i.baseEnv??process.env),this.checkout=new f(e,this.root),this.installed=k(t)}async fill(t){const e={original:this.original,copy:this.root},[o,i]=await Promise.
all([y(this.original,[...g.ar,".venv","venv"]),E(this.original)]),a=[...o.filter(l=>!(0,r.existsSync)((0,s.join)(this.original,l,".git"))),...i];await this.checkout.create(a),{linked:this.linked,tooLarge:this.tooLarge}=x(a,e),K(e),await this.moveTo(t)}async moveTo(t){if(this.lay({}),await this.checkout.moveTo(t),!(0,r.existsSync)(this.dir))throw new v.P(`There is no ${(0,s.relative)(this.root,this.dir)} at ${t.slice(0,12)}.`);const e=k(this),o=X(this.installed,e),{setup:i}=this.options;this.notices=
i?[]:Z(o),!(!i||o.length===0)&&(this.installed=new Map([["","unknown"]]),await this.install(i),this.installed=e)}lay(t){for(const[e,o]of Object.entries(this.underOverlay))this.write(e,o);this.underOverlay={};for(const[e,o]of Object.entries(t)){const i=(0,s.join)(this.root,e),a=(0,r.existsSync)(i)?(0,r.readFileSync)(i):null;this.write(e,o),this.underOverlay[e]=a}}write(t,e){const o=(0,s.join)(this.root,t);let i=(0,s.dirname)(o);for(;!(0,r.existsSync)(i);)i=(0,s.dirname)(i);if(!H(this.root,r.realpathSync.
native(i)))throw new v.P(`${t} lies outside the scratch copy, so it cannot be changed there.`);(e===null||W(o))&&(0,r.rmSync)(o,{force:!0}),e!==null&&((0,r.mkdirSync)((0,s.dirname)(o),{recursive:!0}),(0,r.writeFileSync)(o,e))}async install(t){const e=(0,I.tD)(this.dir).flatMap(C=>["node_modules",".venv"].map(Y=>(0,s.join)(C,Y))).filter(W);for(const C of[...this.linked.splice(0),...e])(0,r.rmSync)(C,{recursive:!0,force:!0});const{baseEnv:o=process.env,output:i=null,log:a,signal:l,timeoutMs:d}=this.
options,j={cwd:this.dir,output:i,log:a,signal:l,timeoutMs:d};this.env.VIRTUAL_ENV||Object.assign(this.env,await q(this,this.source,{...j,env:o})),await p(t,{...j,env:{...o,...this.env,UV_NO_SYNC:void 0}})}}function W(n){return(0,r.lstatSync)(n,{throwIfNoEntry:!1})?.isSymbolicLink()??!1}}),4443:((F,O,c)=>{c.d(O,{R:()=>h,s:()=>m});var r=c(1421),P=c.n(r),_=c(3651);const s=String.raw`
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
});`;let g,v=0;async function m(f){v++===0&&(g=u());try{return await f()}finally{--v===0&&(g?.end(),g=void 0)}}function h(f){const E=g;return E?(E.write(`+${JSON.stringify(f)}
`),()=>{"pid"in f&&(0,_.A)(f.pid),E.write(`-${JSON.stringify(f)}
`)}):()=>{}}function u(){const f=(0,r.spawn)(process.execPath,["--eval",s],{stdio:["pipe","ignore","ignore"],env:{PATH:process.env.PATH},detached:!0,windowsHide:!0});return f.on("error",()=>{}).unref(),f.stdin.on("error",()=>{})}})};
