export const id=8462,ids=[8462],modules={6150:((tt,H,d)=>{d.r(H),d.d(H,{RUNNER_NAMES:()=>k,buildNeededIn:()=>Y,callsRunner:()=>y,detectRunner:()=>C,ecosystemOf:()=>it,lintersOf:()=>Q,openCalledBy:()=>u,openRunner:()=>D,scriptsIn:()=>g,toolFolders:()=>U,toolchainsOf:()=>X,workspaceFolders:()=>_});var r=d(3024),I=d.n(r),o=d(3632),m=d(8933),x=d(1604);const v=m.ECOSYSTEMS.flatMap(({runners:p})=>p),k=v.map(({name:p})=>p);async function C(p,h=m.ECOSYSTEMS){for(const S of h.flatMap(({runners:T})=>T)){const T=await S.
open(p);if(await T?.close?.(),T)return S}return null}async function D(p,h){const S=m.ECOSYSTEMS.find(T=>T.runners.some(M=>M.id===p))?.runners??[];for(const T of S.toSorted((M,V)=>+(V.id===p)-+(M.id===p))){const M=await T.open(h);if(M)return M}return null}async function u(p,h){if(/junit|outputFile|-json|reporter-destination|-coverprofile/i.test(p))return null;const T=/[$`*?~<>;&|\n]/.test(p.replace(/'[^']*'/g,""))?[]:(0,o.K)(p)[0]?.map(({text:M})=>M)??[];for(const M of v){const V=await M.recognise?.(
p,T,h);if(V)return V}return null}async function y(p,h){const S=await u(p,h);return await S?.close?.(),S!==null}async function g(p){for(const{scripts:h}of m.ECOSYSTEMS){const S=await h?.namesIn(p);if(h&&S)return{names:S,scripts:h}}return null}function U(p,h){return m.ECOSYSTEMS.flatMap(S=>S.toolFolders?.(p,h)??[]).filter(r.existsSync)}async function _(p){const h=await Promise.all(m.ECOSYSTEMS.flatMap(({workspace:S})=>S?(0,x.lS)(p,S):[]));return[...new Set(h.flat())].sort()}async function Q(p){const h={};
for(const S of m.ECOSYSTEMS)Object.assign(h,await S.linters?.(p));return h}async function Y(p,h){return(await Promise.all(m.ECOSYSTEMS.flatMap(T=>T.neededBuild?.(p,h)??[]))).filter(Boolean).join(" && ")||void 0}async function X(p,h,S){const T=[...new Set([".",...h])],M=[];for(const V of m.ECOSYSTEMS)M.push(...[await V.toolchain?.(p,T,S)??[]].flat());return M}function it(p){return m.ECOSYSTEMS.find(({source:h})=>h.test(p))}}),5301:((tt,H,d)=>{d.d(H,{PY:()=>m,R8:()=>x,xM:()=>I});var r=d(3574);function I(v){
return new Map(v?.filter(({outcome:k})=>k==="failed").map(k=>[(0,r.ec)(k),k]))}const o=/(?:[a-z]:)?[\\/][^\s'"`]*[\\/]|:\d+\b|0x[\da-f]+|[\da-f-]{12,}|[\d.]+ ?m?s\b|\d{4}-\d\d-\d\d[T ][\d:.]+/gi;function m(v,k,C=!1){const D=({message:u=""})=>u.replace(o,"").replace(C?/[\d.]+/g:/^/,"");return v?.outcome==="failed"&&k?.outcome==="failed"&&D(v)===D(k)}function x(v){const k=v.flatMap(({file:C})=>C??[]);return k.length===v.length?[...new Set(k)]:void 0}}),3400:((tt,H,d)=>{d.d(H,{kN:()=>D,tH:()=>m});var r=d(
3073);function I(u){const y=Number(process.env.GIT_CONFIG_COUNT??0),g={GIT_CONFIG_COUNT:String(y+u.length)};for(const[U,[_,Q]]of u.entries())g[`GIT_CONFIG_KEY_${y+U}`]=_,g[`GIT_CONFIG_VALUE_${y+U}`]=Q;return g}function o({url:u,token:y}){const g=`http.${new URL(".",u).href}.extraheader`;return I([[g,""],[g,`Authorization: Basic ${btoa(`x-access-token:${y}`)}`],["credential.helper",""]])}const m=["fetch","--quiet","--no-tags","--no-recurse-submodules","--no-write-fetch-head","--no-auto-gc"];async function x(u,y,g,U){
const _=await git(u,["rev-parse","--is-shallow-repository","--revs-only","--end-of-options",`${y}^{commit}`]),[Q,Y]=_.split(`
`);if(Y)return;const X=Q==="true"?["--depth=1"]:[];await git(u,[...m,...X,"--",g.url,y],{signal:U})}function v(u){setEnvironmentOfGit(o(u))}async function k(u,{commit:y,count:g},U,_){await C(u)&&await git(u,[...m,`--deepen=${g}`,"--",U.url,y],{signal:_})}async function C(u){return await git(u,["rev-parse","--is-shallow-repository"])==="true"}async function D(u,y){const[g=""]=(await(0,r.$Y)(u,["cat-file","commit",y])).split(`

`);return{parents:g.match(/(?<=^parent )\w+$/gm)??[],time:Number(/^committer .* (\d+) \S+$/m.exec(g)?.[1])*1e3}}}),3725:((tt,H,d)=>{d.d(H,{h:()=>r});function r(I,o){const{output:m=null,log:x,timeoutMs:v,memoryLimit:k,signal:C,failFast:D}=o,{env:u,sandbox:y}=I.scratch??{},g={timeoutMs:v,memoryLimit:k,signal:C,sandbox:y};return{cwd:I.dir,env:{...process.env,...u},output:m,log:x,...g,endsLeftovers:D}}}),206:((tt,H,d)=>{d.d(H,{Bw:()=>St,kH:()=>Ut});var r=d(3024),I=d(8161),o=d(6760),m=d(5997),x=d(6069),
v=d(697),k=d(8933),C=d(8265),D=d(5986),u=d(4944),y=d(9120),g=d(3725),U=d(7598);const _={kind:"folder"},Q={kind:"spared"};function Y(i,t,e){const n=i.get(t);return n?n.kind==="folder"&&e.kind==="folder":(0,o.dirname)(t)!==t&&!Y(i,(0,o.dirname)(t),_)?!1:(i.set(t,e),!0)}function X(i,t){const e=new Set,n=s=>{for(const c of(0,r.readdirSync)(s)){const a=s+o.sep+c,f=t.get(a);f?.kind!=="spared"&&(f&&it(a,f)?e.add(a):h(a),f?.kind==="folder"&&e.has(a)&&n(a))}};n(i);for(const[s,c]of t)s.length>i.length&&!e.
has(s)&&p(s,c)}function it(i,t){const e=(0,r.lstatSync)(i);return t.kind==="link"?e.isSymbolicLink()&&(0,r.readlinkSync)(i)===t.target:t.kind!=="file"?e.isDirectory()&&(e.mode&384)===384:e.size===t.size&&e.mode===t.mode&&Math.abs(e.mtimeMs-t.mtimeMs)<.01}function p(i,t){if(t.kind==="folder"&&(0,r.mkdirSync)(i),t.kind==="link"&&(0,r.symlinkSync)(t.target,i,"junction"),t.kind==="file")try{(0,r.copyFileSync)(t.source,i,r.constants.COPYFILE_FICLONE),(0,r.utimesSync)(i,t.mtimeMs/1e3,t.mtimeMs/1e3)}catch(e){
if(!["EACCES","EPERM","ENOENT"].includes(e.code??""))throw e}}function h(i){const t=()=>(0,r.rmSync)(i,{recursive:!0,force:!0,maxRetries:3});try{t()}catch{S(i),t()}}function S(i){if((0,r.lstatSync)(i).isDirectory()){(0,r.chmodSync)(i,448);for(const t of(0,r.readdirSync)(i))S((0,o.join)(i,t))}}const T="quality-ratchet-copy-",M=7,V=5;class ft{path;temporary;kept;releases;constructor(t){const e=(0,U.createHash)("sha256").update(`${(0,I.homedir)()}\0${t}`).digest("hex").slice(0,10);this.path=j((0,o.
join)(A(),T+e)),this.kept=`${this.path}.kept`,this.temporary=(0,r.mkdtempSync)((0,o.join)(r.realpathSync.native(process.platform==="darwin"?"/tmp":(0,I.tmpdir)()),"qr")),this.releases=[this.path,this.temporary].map(n=>(0,u.R)({folder:n}))}takeKept(t){!R(this.kept)||!(0,r.existsSync)(this.keptAs(t))||(0,r.existsSync)(t)||((0,r.mkdirSync)((0,o.dirname)(t),{recursive:!0}),(0,r.renameSync)(this.keptAs(t),t))}keep(t){!(0,r.existsSync)(t)||r.realpathSync.native(t)!==t||((0,r.mkdirSync)(this.kept,{recursive:!0,
mode:448}),R(this.kept)&&(h(this.keptAs(t)),(0,r.renameSync)(t,this.keptAs(t))))}remove(){h(this.path),h(this.temporary);for(const t of this.releases)t();W((0,o.dirname)(this.path))}keptAs(t){return(0,o.join)(this.kept,encodeURIComponent((0,m.yV)(this.path,t)))}}function A(){try{return(0,r.accessSync)("/var/tmp",r.constants.W_OK),r.realpathSync.native((0,I.tmpdir)()==="/tmp"?"/var/tmp":(0,I.tmpdir)())}catch{return r.realpathSync.native((0,I.tmpdir)())}}function j(i){for(let t=1;;t++){const e=t===
1?i:`${i}-${t}`;try{return(0,r.mkdirSync)(e,{mode:448}),e}catch(n){if(n.code!=="EEXIST")throw n}}}function R(i){const t=(0,r.lstatSync)(i,{throwIfNoEntry:!1});return t?.isDirectory()===!0&&t.uid===(process.getuid?.()??t.uid)}function W(i){const t=(0,r.readdirSync)(i).map(s=>(0,o.join)(i,s)).filter(s=>(0,o.basename)(s).startsWith(T)&&R(s)).map(s=>({path:s,age:Date.now()-((0,r.lstatSync)(s,{throwIfNoEntry:!1})?.mtimeMs??0)})).sort((s,c)=>s.age-c.age),e=t.filter(({path:s})=>s.endsWith(".kept")).slice(
V),n=t.filter(({age:s})=>s>M*864e5);for(const{path:s}of[...e,...n])h(s)}var B=d(740);function K(i){const t=(0,o.join)((0,B.iR)(process.env),"quality-ratchet","copies");try{return(0,r.mkdirSync)(t,{recursive:!0}),t}catch{return i}}async function O(i,{temporary:t,purpose:e,signal:n}){const s={TMPDIR:t,TEMP:t,TMP:t,XDG_CACHE_HOME:i.caches},c=(0,g.h)(i.original,{signal:n});for(const l of k.ECOSYSTEMS)Object.assign(s,await l.prepareCopy?.(i,e,c));const a=l=>{if(!(0,o.isAbsolute)(l)||!(0,m.UO)(i.original.
root,l))return l;const w=(0,o.join)(i.root,(0,o.relative)(i.original.root,l));return(0,r.existsSync)(w)?w:l},f=Object.entries({...process.env,...s}).flatMap(([l,w])=>{const $=w.split(o.delimiter).map(a).join(o.delimiter);return $===w?[]:[[l,$]]});return{...s,...Object.fromEntries(f)}}var b=d(2792),E=d(3073);const et=["index.sparse","core.splitIndex","core.fsmonitor","core.untrackedCache"].flatMap(i=>["-c",`${i}=false`]);class J{repository;folder;index;facts;tree="";gitFiles={};constructor(t,e,n,s){
this.repository=t,this.folder=e,this.index=n,this.facts=s}static async open(t,e,n){return new J(t,e,n,await rt(t))}async moveTo(t,e){const{root:n,commonDir:s,commit:c,branch:a}=this.repository,f=`${t}^{commit}
${t}^{tree}
`,[l=c,w]=(await(0,E.$Y)(n,["cat-file","--batch-check=%(objectname)"],{input:f})).split(`
`).map(P=>P.includes(" ")?void 0:P);if(!w)throw new x.P_(`This clone does not have ${t}. Fetch it.`);this.tree=w;const{config:$,refs:N}=this.facts,z=(0,o.join)(s,"shallow");return this.gitFiles={HEAD:a?`ref: refs/heads/${a}
`:`${l??""}
`,config:$,"objects/info/alternates":`${(0,o.join)(s,"objects")}
`,"packed-refs":N,"info/exclude":e.map(P=>`/${P.replace(/[\\*?[ ]/g,"\\$&")}
`).join(""),...a&&l&&{[`refs/heads/${a}`]:`${l}
`},...(0,r.existsSync)(z)&&{shallow:(0,r.readFileSync)(z)}},await this.restore(),at(await this.git(["ls-files","-z","-t","--stage"]))}async restore(){const t=(0,o.join)(this.folder,".git");(0,r.rmSync)(t,{recursive:!0,force:!0}),(0,r.mkdirSync)((0,o.join)(t,"refs"),{recursive:!0}),await this.git(["read-tree","--reset","-u","--no-recurse-submodules",this.tree]);for(const[e,n]of Object.entries(this.gitFiles))(0,r.mkdirSync)((0,o.dirname)((0,o.join)(t,e)),{recursive:!0}),(0,r.writeFileSync)((0,o.join)(
t,e),n);(0,r.copyFileSync)(this.index,(0,o.join)(t,"index"))}git(t){const e={GIT_DIR:this.repository.gitDir,GIT_WORK_TREE:this.folder,GIT_INDEX_FILE:this.index};return(0,E.$Y)(this.folder,[...et,...t],{env:{...e,...this.facts.env}})}}async function rt({root:i}){const t=String.raw`^(user\.|remote\..*\.(url|fetch)$|branch\.|extensions\.objectformat$)`,[e,n,s]=await Promise.all([(0,E.Ii)(i,["config","--local","-z","--get-regexp",t]),(0,E.Ii)(i,["show-ref"]),(0,E.BQ)(i,["ls-files","-z","--",":(attr:\
filter=lfs)"])]);return{config:`[core]
repositoryformatversion = 1
${[...(e??"").matchAll(/(\w+)\.(?:([^\0\n]*)\.)?([\w-]+)\n([^\0]*)\0/g)].map(([,a="",f,l="",w])=>`[${a}${f?` ${JSON.stringify(f)}`:""}]
${l} = ${JSON.stringify(w)}
`).join("")}`,refs:n?`${n}
`:"",env:{GIT_LFS_SKIP_SMUDGE:s.some(a=>st((0,o.join)(i,a)))?"1":"0"}}}function st(i){const t=(0,r.lstatSync)(i,{throwIfNoEntry:!1});return t?.isFile()===!0&&t.size<1024&&(0,r.readFileSync)(i,"latin1").startsWith("version https://git-lfs")}function at(i){const t={files:[],links:[],submodules:[]};for(const[,e,n="",s=""]of i.matchAll(/(?<=^|\0)H (\d+) (\w+) \d\t([^\0]*)/g))e==="160000"?t.submodules.push({path:s,commit:n}):t[e==="120000"?"links":"files"].push(s);return t}async function nt(i,t){const n=[
"--others","--ignored","--directory","--exclude-standard",...t.map(c=>`--exclude=${c}`)],s=await(0,E.BQ)(i,["ls-files","-z",...n]);return s.filter((c,a)=>!(c.endsWith("/")&&s[a+1]?.startsWith(c))).map(c=>c.replace(/\/$/,""))}var L=d(3400),Z=d(1638);const ut=12e4;async function ct(i){if(!(0,r.existsSync)((0,o.join)(i,".gitmodules")))return[];const e=(await(0,E.BQ)(i,["ls-files","-z","--stage"])).flatMap(s=>/^160000 .*?\t(.*)$/s.exec(s)?.[1]??[]).filter(s=>(0,r.existsSync)((0,o.join)(i,s,".git"))),
n=await Promise.all(e.map(s=>ct((0,o.join)(i,s))));return e.flatMap((s,c)=>[s,...(n[c]??[]).map(a=>`${s}/${a}`)])}async function lt(i,t,e){const n=(0,o.join)(i.root,t),s=(0,r.existsSync)((0,o.join)(n,".git"))?await(0,D.W1)(n):Et(i,t);if(!s||await(0,Z.du)(s.root,e))return s;const c=(0,r.existsSync)((0,o.join)(s.commonDir,"shallow"))?["--depth=1"]:[];return await(0,E.$Y)(s.root,[...L.tH,...c,"origin",e],{signal:AbortSignal.timeout(ut)}).catch(a=>{throw new x.P_(`The submodule ${t} lacks ${e.slice(
0,7)}, and ${(0,x.bD)(a)}`)}),s}function Et({root:i,gitDir:t},e){const n=(0,o.join)(t,"modules",e);return!(0,r.existsSync)((0,o.join)(i,e,".git"))&&(0,r.existsSync)(n)&&!vt((0,o.join)(i,e))?{root:n,gitDir:n,commonDir:n}:null}function vt(i){return(0,r.lstatSync)(i,{throwIfNoEntry:!1})?.isDirectory()===!0&&(0,r.readdirSync)(i).length===0}const mt=/^(\.git|__pycache__|\.\w+[_-]?cache|\.vite(st|-temp)?|\.tox|\.nox|\.hypothesis|\.turbo|\.nx|\.gradle|\.nyc_output|\.stryker-tmp|\.coverage|coverage|htmlcov|lcov-report|.*\.log)$/,
xt=/^\.(cache|tmp|vite(st|-temp)?)$/,pt=/^(node_modules|bower_components|vendor|site-packages|__pypackages__|\.pixi|\.yarn|\.pnp\..*)$/,Ot=/^\.env|^[^.]*(version|local|secret|settings|config|env)|\.(local|config|egg-info)\b|^\.(?!next|nuxt|output|svelte-kit|cache|tsbuild)/i,bt=/^(dist|_?build|out|target|\.next|\.nuxt|\.output|\.svelte-kit)$/,Tt=/\.([cm]?[jt]sx?|css|py|go|rs|so|pyd|dylib|dll|exe|node|wasm|class|jar|whl|tsbuildinfo)$/,ht={bytes:200*2**20,files:1e4},jt={bytes:2**30,files:5e4},yt={bytes:4*
2**30,files:4e5};class It{roots;mayLinkOut;items=[];environments=[];tooLarge=[];room={packages:{...yt},others:{...jt}};constructor(t,e){this.roots=t,this.mayLinkOut=e}async find(){const{original:t}=this.roots;for(const n of["",...await ct(t)]){const s=await nt((0,o.join)(t,n),[...b.ar,".venv","venv"]);for(const c of s)this.add(o.posix.join(n,c))}const e=(0,m.Zv)(t).find(n=>(0,r.existsSync)((0,o.join)(n,"node_modules")));e&&this.add("../node_modules",(0,o.join)(e,"node_modules"))}pathsOf(...t){return this.
items.flatMap(({kind:e,path:n})=>t.includes(e)?n:[])}add(t,e=(0,o.join)(this.roots.original,t)){const n=(0,o.basename)(t),s=z=>(0,r.existsSync)((0,o.join)(e,z));if(s("pyvenv.cfg")||s("conda-meta"))return void this.environments.push(t);const c=s(".git")&&!s(".git/HEAD");if(mt.test(n)||c||s("CACHEDIR.TAG"))return;const a=pt.test(n),f=a?this.room.packages:this.room.others,l=a?f:{bytes:Math.min(f.bytes,ht.bytes),files:Math.min(f.files,ht.files)},w=(0,o.join)(this.roots.copy,t);let $=this.list(e,w,{most:l,
isPackages:a});if(!$&&a&&this.mayLinkOut&&($=this.list(e,w,{most:l,isPackages:a,asLinks:!0})),!$)return void this.tooLarge.push(t);f.bytes-=$.bytes,f.files-=$.entries.size;const N=a?"packages":At(n,$.entries);this.items.push({path:t,kind:N,...$})}entriesForLink(t){const e=(0,o.join)(this.roots.copy,t),n=(0,r.readlinkSync)(e),s=(0,o.resolve)(this.roots.original,(0,o.dirname)(t),n),c=(0,m.UO)(this.roots.original,s);if(c&&!(0,o.isAbsolute)(n))return new Map;if(c||this.mayLinkOut)return new Map([[e,
{kind:"link",target:this.inCopy(s)}]]);const a=pt.test((0,o.basename)(t)),f=this.list(s,e,{most:a?yt:ht,isPackages:a});return f?.entries.size?f.entries:new Map([[e,_]])}list(t,e,{most:n,isPackages:s,asLinks:c=!1}){const a={entries:new Map,writtenAt:0,bytes:0},f=[{source:t,target:e}],l=($,N,z,P)=>{if(a.bytes>n.bytes||a.entries.size>n.files)return;const F=(0,r.lstatSync)($);if(F.isSymbolicLink()){const G=(0,o.resolve)((0,o.dirname)($),(0,r.readlinkSync)($)),kt=!(0,m.UO)(this.roots.original,G)&&(!this.
mayLinkOut||s&&z===0),dt=kt&&f.find(ot=>(0,m.UO)(ot.source,G));if(kt&&!dt){const ot=r.realpathSync.native($);f.push({source:ot,target:N}),l(ot,N,z,this.mayLinkOut)}else{const ot=dt?(0,o.join)(dt.target,(0,o.relative)(dt.source,G)):this.inCopy(G);a.entries.set(N,{kind:"link",target:ot})}}else if(F.isFile()){const G=Math.floor(s?Math.max(F.mtimeMs,F.ctimeMs):F.mtimeMs);a.entries.set(N,{kind:"file",source:$,size:F.size,mode:F.mode,mtimeMs:G}),a.bytes+=F.size,a.writtenAt=Math.max(a.writtenAt,G)}else if(P&&
z>0&&!/^(@|\.bin$)/.test((0,o.basename)($)))a.entries.set(N,{kind:"link",target:$});else if(F.isDirectory()){const G=(0,r.readdirSync)($);a.entries.set(N,_);for(const q of G)(s?z===0&&xt.test(q):mt.test(q))||w($+o.sep+q,N+o.sep+q,z+1,P)}},w=(...$)=>{try{l(...$)}catch{}};return w(t,e,0,c),a.bytes>n.bytes||a.entries.size>n.files?null:a}inCopy(t){const{original:e,copy:n}=this.roots;return(0,m.UO)(e,t)?(0,o.join)(n,(0,o.relative)(e,t)):t}}function At(i,t){if($t(i))return"output";if(Ot.test(i))return"\
settings";const e=([n,s])=>s.kind==="file"&&(Tt.test(n)||(s.mode&73)!==0&&!(0,o.basename)(n).includes("."));return[...t].some(e)?"output":"data"}function $t(i){return bt.test(i)||i.endsWith(".tsbuildinfo")}var Nt=d(6150),gt=d(1186),Ct=d(8125);const _t=[{file:/\b(Gemfile|composer)\.lock$/}];function Mt(i,t){const e=[...k.ECOSYSTEMS.flatMap(({dependencyLists:s=[]})=>s),..._t],n=new Map;for(const s of t.flatMap(c=>[c,o.posix.join(c,"requirements")]))if((0,r.statSync)((0,o.join)(i,s),{throwIfNoEntry:!1})?.
isDirectory())for(const c of(0,r.readdirSync)((0,o.join)(i,s)).map(a=>o.posix.join(s,a))){const a=e.find(({file:l})=>l.test(c)),f=a&&(0,Ct.y)((0,o.join)(i,c))?.replaceAll(`\r
`,`
`);!a||f===void 0||n.set(c,a.part?(f.match(a.part)??[]).join():f)}return n}function wt(i,t){return[...new Set([...i.keys(),...t.keys()])].filter(n=>(i.get(n)??"")!==(t.get(n)??""))}function Rt(i,t){const e=new Set(i),n=k.ECOSYSTEMS.flatMap(s=>{const c=i.filter(l=>s.dependencyLists?.some(({file:w})=>w.test(l))),a=c.map(l=>(0,o.join)(t.root,l)),f=c.length>0?s.installs?.(a,t)??[]:[];if(f.length>0)for(const l of c)e.delete(l);return f.filter(({cwd:l})=>(0,r.existsSync)(l))});if(e.size>0)throw new x.
P_("No lock file says how to install them.");return n}class Lt{places;folder;ignored;listFolders;own;constructor(t,e,n,s){this.places=t,this.folder=e,this.ignored=n,this.listFolders=s}get ownPaths(){return this.own?.paths}get differing(){return wt(this.own?.lists??this.listsIn(this.places.original.root),this.listsIn(this.places.root))}get areOwnOutdated(){return this.own?wt(this.listsIn(this.places.original.root),this.listsIn(this.places.root)).length===0||this.own.paths.some(e=>$t((0,o.basename)(
e))):!1}useTodays(){if(this.own)for(const t of[...this.own.paths,...this.todays()])h(t);this.own=void 0;for(const t of this.todays())this.folder.takeKept(t)}keepTodays(){if(!(this.own||this.todays().length===0))for(const t of[...this.todays(),this.places.caches])this.folder.keep(t)}installsFor(t){return t?[{program:t,cwd:this.places.dir}]:Rt(this.differing,this.places)}async install(t,e,n){const{root:s}=this.places,c=l=>n||t.some(({cwd:w,replaces:$})=>(0,m.UO)(w,l)&&(0,o.basename)(l)===$);for(const l of this.
todays().filter(c))this.own||this.folder.keep(l),h(l);this.own={lists:this.listsIn(s),paths:[]};for(const l of t){const w={...e.env,...l.lastingEnv,UV_NO_SYNC:void 0},{exitCode:$,tail:N}=await(0,gt.ql)(l,{...e,cwd:l.cwd,env:w});if($!==0)throw new x.P_(`\`${l.program}\` failed in a scratch copy${(0,gt.dw)(N)}`)}const a=new Set(this.ignored.pathsOf("data","settings")),f=(await nt(s,b.ar)).filter(l=>!a.has(l));this.own.paths=[...f.map(l=>(0,o.join)(s,l)),...this.todays().filter(r.existsSync)]}todays(){
return this.ignored.pathsOf("packages").map(t=>(0,o.join)(this.places.root,t))}listsIn(t){return Mt(t,this.listFolders)}}async function Pt({root:i,dir:t},{steps:e}){const s=["",...await(0,Nt.workspaceFolders)(t).catch(()=>[]),...e.map(({folder:c=""})=>c)];return[...new Set(s.flatMap(c=>(0,B.tD)((0,o.resolve)(t,c))))].map(c=>(0,m.yV)(i,c))}var Ft=d(9142);class Dt{repository;places;ignored;checkouts=new Map;inUse=[];constructor(t,e,n){this.repository=t,this.places=e,this.ignored=n}async moveTo(t,e){
const n=new Map,s=[...this.ignored.items.map(({path:a})=>a),...this.ignored.environments];this.inUse=[];const c=async(a,f,l)=>{const w=await this.checkoutAt(a,f),{files:$,links:N,submodules:z}=await w.moveTo(l,s);this.inUse.push(w);for(const P of N.map(F=>(0,o.join)(f,F))){const F=(0,r.lstatSync)(P).isSymbolicLink()?this.ignored.entriesForLink((0,o.relative)(this.places.root,P)):[];for(const[G,q]of F)Y(n,G,q)}for(const P of[".git",...$,...N])Y(n,(0,o.join)(f,P),Q);for(const{path:P,commit:F}of z){
Y(n,(0,o.join)(f,P),_);const G=await lt(a,P,F);G&&await c(G,(0,o.join)(f,P),e?await(0,Ft.v)(G.root,{skipLarge:!0}):F)}};return await c(this.repository,this.places.root,t),n}async restore(){for(const t of this.inUse)await t.restore()}async checkoutAt(t,e){const n=(0,o.join)(this.places.support,`index-${this.checkouts.size}`),s=this.checkouts.get(e)??await J.open(t,e,n);return this.checkouts.set(e,s),s}}class St extends x.P_{}async function Ut(i,t,e){const[n,s,c]=await Promise.all([(0,D.W1)(i.root),
(0,y.G)(),Pt(i,t.plan)]);if(!n)throw new x.P_(`${i.dir} is not in a git repository. Run \`git init\` first.`);if(s.kind==="none"&&t.use==="experiments")throw new St(`Damaged code and past commits run only in a sandbox, and there is none: ${s.because}. ${y.n}`);return(0,u.s)(async()=>{const a=new Gt({root:i.root,dir:i.dir},t,s,{repository:n,listFolders:c});try{return await a.ignored.find(),a.packages.useTodays(),await e(a)}finally{a.close()}})}class Gt{original;job;sandbox;root;dir;scratch;places;ignored;packages;whyNotInstalled;plan;folder;tracked;trackedListing=new Map;overlay={};isWork=!1;hasEnvironment=!1;isUsed=!1;constructor(t,e,n,{
repository:s,listFolders:c}){this.original=t,this.job=e,this.sandbox=n,this.plan=e.plan,this.folder=new ft(t.root);const[a,f]=[(0,o.join)(this.folder.path,"support"),(0,o.join)(this.folder.path,"caches")],l=this.root=(0,o.join)(this.folder.path,"files",(0,o.basename)(t.root)||"project"),w=this.dir=(0,o.join)(l,(0,o.relative)(t.root,t.dir));this.folder.takeKept(f);for(const N of[l,a,f])(0,r.mkdirSync)(N,{recursive:!0});this.ignored=new It({original:t.root,copy:l},n.kind==="confining");const{environments:$}=this.
ignored;this.places={root:l,dir:w,original:t,support:a,caches:f,sharedCaches:K(f),environments:$},this.tracked=new Dt(s,this.places,this.ignored),this.packages=new Lt(this.places,this.folder,this.ignored,c),this.scratch={originalRoot:t.root,support:a,caches:f,env:{},sandbox:this.confinement(this.hasNetwork)}}get hasNetwork(){return this.job.use==="base"||this.job.plan.sandbox?.network===!0}get missingOutput(){return(0,C.N_)(this.job.plan)?[]:this.ignored.pathsOf("output").filter(t=>!(0,r.existsSync)(
(0,o.join)(this.root,t)))}async moveTo(t,{isWork:e=!1}={}){if(this.takeOffOverlay(),this.isWork=e,this.whyNotInstalled=void 0,this.trackedListing=await this.tracked.moveTo(t,e),!(0,r.existsSync)(this.dir))throw new x.P_(`There is no ${(0,o.relative)(this.root,this.dir)} at ${t.slice(0,12)}.`);this.packages.areOwnOutdated&&this.useTodaysPackages(),await this.putInOrder(),this.plan=(e?void 0:await this.job.planIn?.(this))??this.job.plan,this.isUsed=!1}async lay(t={},e){(this.isUsed||e)&&(this.takeOffOverlay(),
await this.tracked.restore(),await this.putInOrder(e)),this.isUsed=!0;for(const[n,s]of Object.entries(t)){const c=this.fileAt(n),a=(0,r.statSync)(c,{throwIfNoEntry:!1})?.mode;this.overlay[n]=s,(0,r.rmSync)(c,{force:!0}),s!==null&&((0,r.mkdirSync)((0,o.dirname)(c),{recursive:!0}),(0,r.writeFileSync)(c,s,{mode:a}))}}async installOwnPackages(){const{differing:t}=this.packages,{setup:e}=this.job.plan;try{const n=this.packages.installsFor(e);await this.lay(),await this.makeEnvironment(e?"setup":"buil\
d");const s={...(0,g.h)(this,this.job),sandbox:this.confinement(!0)};await this.packages.install(n,s,e!==void 0);for(const{lastingEnv:c}of n)Object.assign(this.scratch.env,c)}catch(n){const s=e?"":' Give the command that installs them as "setup" in .quality-ratchet.json.';this.whyNotInstalled=`It asks for other dependencies in ${(0,v.yU)(t)}. ${(0,x.rl)(n)}${s}`,this.useTodaysPackages()}}close(){try{this.packages.keepTodays(),this.folder.remove()}catch{}}useTodaysPackages(){this.packages.useTodays(),
this.hasEnvironment=!1}async putInOrder(t=e=>this.isWork||e.kind!=="output"){const e=new Map(this.trackedListing),{ownPaths:n}=this.packages,s=this.ignored.environments.map(a=>(0,o.join)(this.root,a)),c=k.ECOSYSTEMS.flatMap(a=>a.keptBetweenRuns?.(this.places)??[]);for(const a of[...n??[],...s,...c])Y(e,a,Q);for(const a of this.ignored.items)if(!(a.kind==="packages"?n:!t(a)))for(const[f,l]of a.entries)Y(e,f,l);X((0,o.dirname)(this.root),e),X(this.folder.temporary,new Map),this.hasEnvironment||await this.
makeEnvironment((0,C.N_)(this.job.plan)?"build":"tests")}async makeEnvironment(t){const{temporary:e}=this.folder;this.scratch.env=await O(this.places,{temporary:e,purpose:t,signal:this.job.signal}),this.hasEnvironment=!0}confinement(t){const{sandbox:e,original:n,folder:s}=this;if(e.kind!=="confining")return;const c=(this.job.plan.sandbox?.write??[]).map(l=>(0,o.resolve)(n.dir,l.replace(/^~(?=$|\/)/,I.homedir))),f=[s.path,s.temporary,this.places.sharedCaches,...c].filter(r.existsSync).map(l=>r.realpathSync.
native(l));return()=>e.prefix({writable:f,network:t})}takeOffOverlay(){for(const t of Object.keys(this.overlay))h(this.fileAt(t));this.overlay={}}fileAt(t){const e=(0,o.join)(this.root,t),n=(0,m.Zv)(e).find(s=>(0,r.existsSync)(s))??"";if((0,m.UO)(this.folder.path,r.realpathSync.native(n)))return e;throw new x.P_(`${t} lies outside the scratch copy, so it cannot be changed there.`)}}}),3613:((tt,H,d)=>{d.d(H,{DD:()=>C,F9:()=>k,Ol:()=>D});var r=d(697);const I=/\b(EACCES|EPERM|EROFS|PermissionError)\b|permission denied|operation not permitted/i,
o=/\b(ECONNREFUSED|ENETUNREACH|EAI_AGAIN|ENOTFOUND)\b|connection refused|network is unreachable|name resolution|fetch failed|could not connect/i,m=/\b(ENOENT|ERR_MODULE_NOT_FOUND|ModuleNotFoundError|ImportError|FileNotFoundError)\b|cannot find (module|package)|no such file|failed to (resolve|load)|not found/i,x='"sandbox": { "write": ["PATH"] }',v='"sandbox": { "network": true }';function k(u,y){if(y.whyNotInstalled)return y.whyNotInstalled;const g=y.sandbox.kind==="confining";if(g&&I.test(u))return`\
The sandbox lets tests write only to the copy and its temporary folder. To allow more: ${x}.`;if(g&&!y.hasNetwork&&o.test(u))return`The sandbox lets tests reach no running service and no other host. If damaged code may use those: ${v}.`;if(!m.test(u))return;const{missingOutput:U,ignored:_}=y;return U.length>0?C(U):_.tooLarge.length>0?`The copy lacks ${(0,r.yU)(_.tooLarge)}, too large to copy.`:void 0}function C(u){return`${(0,r.yU)(u)} may have been built from today's source, so another revision\
 does not get it. Give the command that makes it as "build" in .quality-ratchet.json.`}function D(u,y){const g=y.sandbox.kind==="confining"?`If they need ${y.hasNetwork?"":`a service, set ${v}; if `}to write outside the project, set ${x}.`:"They may depend on an absolute path, or on a folder beside the repository.";return k(u,y)??g}}),9120:((tt,H,d)=>{d.d(H,{n:()=>S,G:()=>M});var r=d(1421),I=d(8474),o=d(3024),m=d(7030),x=d(8161),v=d(6760),k=d(7975),C=d(1189),D=d.n(C),u=d(6069);const y={connect:[
42,203],sendto:[44,206],sendmsg:[46,211],sendmmsg:[307,269],bind:[49,200],listen:[50,201],truncate:[76,45],chmod:[90,-1],fchmod:[91,52],fchmodat:[268,53],fchmodat2:[452,452],chown:[92,-1],lchown:[94,-1],fchown:[93,55],fchownat:[260,54],utime:[132,-1],utimes:[235,-1],utimensat:[280,88],kill:[62,129],io_uring_setup:[425,425],prctl:[157,167],seccomp:[317,277]},g=["connect","sendmsg","sendmmsg","bind","listen"],U=["truncate","chmod","fchmod","fchmodat","fchmodat2","chown","lchown","fchown","fchownat",
"utime","utimes","utimensat"],_=["null","zero","full","random","urandom","tty","ptmx","pts","shm"];function Q(A,{writable:j,network:R}){const W=["x64","arm64"].indexOf(process.arch);if(W<0)throw new u.P_(`it knows x64 and arm64, not ${process.arch}`);const B=E=>y[E][W]??-1,K=Object.keys(y).map(E=>`${E} ${B(E)}`).join(" "),O=Y(B,R).toString("hex"),b=[...j,..._.map(E=>`/dev/${E}`)];return[A,"-e",X,"--",K,O,String(b.length),...b]}function Y(A,j){const[R,W]=[0,4],B=L=>16+8*L,K=L=>[32,0,0,L],O=(L,Z)=>[
21,0,Z,L],b=L=>[6,0,0,L],[E,et]=[b(2147418112),b(2143289344)],[J,rt]=[b(327681),b(327718)],st=(L,...Z)=>A(L)<0?[]:[O(A(L),Z.length),...Z],at=[K(W),[21,1,0,process.arch==="x64"?3221225534:3221225655],rt,K(R),...st("io_uring_setup",rt),...st("kill",K(B(0)),O(4294967295,1),J,E),...[...U,...j?[]:g].flatMap(L=>st(L,et)),...j?[]:st("sendto",K(B(5)),O(0,1),E,et),E],nt=Buffer.alloc(8*at.length);return at.forEach(([L,Z,ut,ct],lt)=>{nt.set([L,0,Z,ut],8*lt),nt.writeUInt32LE(ct,8*lt+4)}),nt}const X=String.raw`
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
`;function it({writable:A,network:j},R=j?[]:p()){const W=A.map((b,E)=>`(subpath (param "PATH${E}"))`),B=["(deny network-outbound)",'(allow network-outbound (remote ip "localhost:*"))',...W.map(b=>`(allow network-outbound (remote unix-socket ${b}))`),...R.map(b=>`(deny network-outbound (remote ip "localhost:${b}"))`)],K=["(version 1)","(allow default)","(deny file-write*)",`(allow file-write* (subpath "/dev") ${W.join(" ")})`,"(deny signal)","(allow signal (target same-sandbox))",...j?[]:B];return[
"/usr/bin/sandbox-exec",...A.flatMap((b,E)=>["-D",`PATH${E}=${b}`]),"-p",K.join(`
`)]}function p(){return h((0,r.execFileSync)("/usr/sbin/netstat",["-an"],{encoding:"utf8"}))}function h(A){const j=A.matchAll(/^(?:tcp|udp)\S*\s+\d+\s+\d+\s+\S+\.(\d+)\s+\*\.\*/gm);return[...new Set(Array.from(j,([,R])=>Number(R)))]}const S="If this machine and the services that it reaches are disposable, set QUALITY_RATCHET_SANDBOX=off.";let T;async function M(A=process.env){const{QUALITY_RATCHET_SANDBOX:j="",RUNNER_ENVIRONMENT:R,ACT:W}=A;if(j==="off")return{kind:"off",because:"QUALITY_RATCHET_\
SANDBOX is off"};if(j!=="")throw new u.P_(`QUALITY_RATCHET_SANDBOX is "${j}". Set it to off, or unset it.`);return R==="github-hosted"&&!W?{kind:"off",because:"a GitHub-hosted runner is disposable"}:T??=ft()}const V=`
use Socket;
my ($inside, $outside, $port) = @ARGV;
print 'inside' if open my $own, '>', $inside;
print 'outside' if open my $foreign, '>', $outside;
socket my $socket, AF_INET, SOCK_STREAM, 0;
print 'server' if connect $socket, pack_sockaddr_in($port, INADDR_LOOPBACK);
`;async function ft(){const A=O=>({kind:"none",because:O});if(process.platform!=="linux"&&process.platform!=="darwin")return A("this system offers none");const j=await D()("perl",{nothrow:!0});if(!j)return A("perl is not installed");const R=process.platform==="linux"?"Landlock with seccomp":"sandbox-exec",W=O=>process.platform==="linux"?Q(j,O):it(O),B=(0,o.mkdtempSync)((0,v.join)(o.realpathSync.native((0,x.tmpdir)()),"quality-ratchet-")),K=(0,m.createServer)(O=>O.destroy());try{await(0,I.once)(K.
listen(0,"127.0.0.1"),"listening");const O=(0,v.join)(B,"inside");(0,o.mkdirSync)(O);const[b="",...E]=W({writable:[O],network:!1}),et=[(0,v.join)(O,"file"),(0,v.join)(B,"file"),String(K.address().port)],{stdout:J}=await(0,k.promisify)(r.execFile)(b,[...E,j,"-e",V,...et],{timeout:1e4});return J==="inside"?{kind:"confining",name:R,prefix:W}:A(`${R} did not hold in a trial`)}catch(O){const b=O.stderr??(0,u.bD)(O);return A(`${R} does not start here (${b.trim().split(`
`).at(-1)??""})`)}finally{K.close(),(0,o.rmSync)(B,{recursive:!0,force:!0})}}})};
