export const id=6523,ids=[6523],modules={3632:((ee,H,d)=>{d.d(H,{K:()=>a});var m=d(88989);function a(A){return N(A).flatMap(M=>M.type==="Command"?[D(M)]:[]).filter(M=>M.length>0)}function N(A){const M=[],P=R=>{M.push(R),R.type!=="Command"&&R.type!=="Word"&&(0,m.dK)(R,P)};return P((0,m.qg)(A)),M}function D({prefix:A,name:M,args:P}){return[...A,...M?[M]:[],...P].flatMap(R=>{const O={start:R.pos,end:R.end};return R.type==="Word"?{text:R.value,...O}:R.type!=="Assignment"?[]:{text:R.value.type==="Wor\
d"?`${R.name}=${R.value.value}`:R.text,...O}})}}),80740:((ee,H,d)=>{d.d(H,{$M:()=>x,Ku:()=>_,_8:()=>j,iR:()=>T,rN:()=>O,tD:()=>R,wX:()=>u});var m=d(73024),a=d.n(m),N=d(48161),D=d.n(N),A=d(76760),M=d.n(A),P=d(75997);function R(E){const w=(0,A.dirname)(E);return w===E||(0,m.existsSync)((0,A.join)(E,".git"))?[E]:[E,...R(w)]}const O=["**/{node_modules,site-packages,venv,vendor,target}/**"];function _({root:E,dir:w},...b){const I=[w,E].flatMap(S=>b.map(W=>(0,A.join)(S,W))).find(m.existsSync);return I&&
(0,P.yV)(E,I)}function u(E){try{return(0,m.readdirSync)(E).filter(w=>!/^(\.|__pycache__$)/.test(w)).sort()}catch{return[]}}function x(E){const w=(0,m.existsSync)(E)?(0,m.statSync)(E):void 0;return w&&`${w.size} ${w.mtimeMs}`}function T(E){return E.XDG_CACHE_HOME||(0,A.join)((0,N.homedir)(),".cache")}function j(E,w){const b=Object.entries(w).map(([I,S])=>[I,(0,A.join)(T(E),S)]);return Object.fromEntries(b.filter(([I,S])=>!E[I]&&(0,m.existsSync)(S)))}}),41395:((ee,H,d)=>{d.d(H,{q:()=>N,s:()=>D});var m=d(
81186),a=d(33961);function N(A,M){let P;return{...A,isLoaded:()=>P?.resident.isAlive===!0,close:async()=>P?.resident.close(),async run(R){const O=await M(R);if(!O)return null;const{reports:_,notices:u,complete:x,next:T,order:j}=O,{keepLoadedIn:E,inThread:w,supervision:b}=R;if(j&&E)return P?.resident.isAlive&&P.inThread===w?{...await P.resident.run(b,j),reports:_,notices:u,complete:x}:(await P?.resident.close(),P={resident:new a.t(O,b,E),inThread:w},{...await P.resident.run(b),reports:_,notices:u,
complete:x});const I=await(0,m.ql)(O,R.supervision),S=T&&I.exitCode!==null?await(0,m.ql)(T,R.supervision):I;return{...S.exitCode===null||I.exitCode===0?S:I,reports:_,notices:u,complete:x}}}}function D(A){return N({command:A.command,can:{select:"none"}},()=>({...A,reports:[]}))}}),86523:((ee,H,d)=>{d.d(H,{S:()=>pr});var m=d(73024),a=d(76760),N=d(58828);function D(e){return/^[\w=./:@-]+$/.test(e)?e:process.platform==="win32"?`"${e}"`:`'${e.replaceAll("'",String.raw`'\''`)}'`}var A=d(11189),M=d.n(A);
function P(e,t,s=""){const n=(0,m.readdirSync)(e),o=t.filter(({files:r,section:i})=>n.some(c=>r.test(c))||i?.test(s));return Object.fromEntries(o.map(({name:r,command:i})=>[r,i]))}function R(e=[]){const t=[...e,process.env.PATH].join(a.delimiter);return({command:s})=>M().sync(s.split(" ")[0]??"",{path:t,nothrow:!0})!==null}var O=d(80740),_=d(21604),u=d(77934),x=d(75997),T=d(58125),j=d(81186),E=d(41395);const w={id:"go",name:"Go",open:e=>(0,m.existsSync)((0,a.join)(e,"go.mod"))?b("go test ./...",
["./..."]):null,recognise:(e,[t,s,...n])=>t==="go"&&s==="test"?b(e,n):null};function b(e,t){return(0,E.q)({tool:"go",command:e,can:{select:"file"}},s=>S(s,t))}async function I(e){if(!(0,O.tD)(e.cwd).some(s=>(0,m.existsSync)((0,a.join)(s,"go.mod"))))return{};const t=await(0,j.kA)({program:"go",args:["env","GOFLAGS"]},e);return t?.exitCode===0?{GOFLAGS:`-count=1 ${t.tail}`.trim()}:{}}function S(e,t){const{folder:s,coverage:n,failFast:o,testsOnly:r}=e,i=t.includes("./...")?W(t,e):t;if(!i)return null;
const c=(0,a.join)(s,"go-test.jsonl"),l=(0,a.join)(s,"cover.out"),p=X();return{program:"go",args:["test","-json","-count=1",...n==="off"?[]:[`-coverprofile=${l}`],...o?["-failfast"]:[],...r?["-vet=off"]:[],...i],env:{GOPROXY:"off"},digestStdout(f){return(0,m.appendFileSync)(c,f),p(f)},reports:[{tests:c,coverage:l}]}}function W(e,{only:t,affectedBy:s,supervision:{cwd:n}}){const o=(t??s)?.filter(l=>K(Y(l),n));if(!o)return e;if(o.length===0)return null;const r=new Set(o.map(l=>`./${(0,x.yV)(n,Y(l))}`)),
i=t?o.map(te):[[]];return[...i.every(({length:l})=>l>0)?[`-run=^(${i.flat().join("|")})$`]:[],...e.flatMap(l=>l==="./..."?[...r]:l)]}function Y(e){return(0,m.statSync)(e).isDirectory()?e:(0,a.dirname)(e)}function K(e,t){return!/(^|\/)([._]|(testdata|vendor)(\/|$))/.test((0,x.yV)(t,e))&&(0,O.tD)(e).find(s=>(0,m.existsSync)((0,a.join)(s,"go.mod")))===t&&(0,m.readdirSync)(e).some(s=>s.endsWith("_test.go"))}function te(e){if(!e.endsWith("_test.go"))return[];const t=(0,T.y)(e)??"";return/^\s*func \(.*\) Test/m.
test(t)?[]:t.match(/(?<=^\s*func )(?!TestMain\b)(Test|Example|Fuzz)[\p{L}\d_]*/gmu)??[]}const ie=u.FsL(u.YjP(),u.qFJ(),u.Ikc({Action:u.YjP(),Package:u.lqM(u.YjP(),""),Test:u.lqM(u.YjP()),Output:u.lqM(u.YjP(),"")}));function X(){const e=new Map;let t="";const s=n=>{const o=u.xLC(ie,n);if(!o.success)return`${n}
`;const{Action:r,Package:i,Test:c,Output:l}=o.output;if(c===void 0)return/^(PASS\n|FAIL\n|coverage: )/.test(l)?"":l;const p=`${i} ${c}`,f=e.get(p)??"";return r==="output"&&!l.startsWith("=== ")&&e.set(p,f+l),["pass","skip","fail"].includes(r)&&e.delete(p),r==="fail"?f:""};return n=>{const o=(t+n).split(`
`);return t=o.pop()??"",o.map(s).join("")}}function oe(e,t,s){const n={isMended:!1,leftOut:[]};for(const[,o="",r,i]of t.matchAll(/^\s*(\S+_test\.go):(\d+):\d+: (.*)/gm)){const c=s((0,a.basename)(o)),l=c?le(c.lines,Number(r)-1):null;n.isMended||=l!==null;const p=/^func ((?:Test|Example|Fuzz)\w*)/.exec(l??"")?.[1];p&&n.leftOut.push({suite:e.suite,name:p,outcome:"failed",file:c?.path,message:i})}return n}function le(e,t){if(!e[t]?.trim())return null;const s=i=>/^(func|var|const|type|import)\b/.test(
i),n=e.findLastIndex((i,c)=>c<=t&&s(i)),o=e[n];if(o===void 0)return null;const r=e.findIndex((i,c)=>c>t&&s(i));return o.startsWith("import")?e.fill("",t,t+1):e.fill("",n,r<0?e.length:r),o}const me="actions/setup-go@44694675825211faa026b3c33043df3e48a5fa00 # v6.0.0",$={name:"vet",command:"go vet ./...",files:/^go\.mod$/},F={packageFile:"go.mod",readers:{"go.mod":e=>({name:Z(e,"module")[0],needs:Z(e,"require")}),"go.work":e=>({members:Z(e,"use")})}},J={id:"go",manifests:["go.mod"],source:/\.go$/,runners:[
w],workspace:F,async packageSuites(e){const s=((0,m.existsSync)((0,a.join)(e,"go.work"))?await(0,_.lS)(e,F):[]).map(n=>({kind:"runner",runner:w.id,name:"test",folder:n}));return s.length>0?{suites:s}:null},commandEnv:I,installed:{variables:["GOFLAGS"],programs:["go"]},dependencyLists:[{file:/\bgo\.sum$/}],installs:(e,{sharedCaches:t})=>e.map(s=>({program:"go mod download",cwd:(0,a.dirname)(s),lastingEnv:{GOMODCACHE:(0,a.join)(t,"go-modules")}})),prepareCopy:({caches:e,sharedCaches:t})=>({GOCACHE:(0,a.
join)(t,"go-build"),GOLANGCI_LINT_CACHE:(0,a.join)(e,"golangci-lint"),STATICCHECK_CACHE:(0,a.join)(e,"staticcheck")}),compileError:/\[(build|setup) failed\]/,unitOf:e=>a.posix.dirname(e),parentsOf:({name:e,file:t=".go"})=>t.endsWith(".go")?(0,N.fY)(e):[],takeOutRejected:oe,linters:e=>P(e,[$].filter(R())),toolchain(e,t){const s=t.filter(o=>(0,m.existsSync)((0,a.join)(e.dir,o,"go.mod"))),n=(0,O.Ku)(e,"go.work",...s.map(o=>a.posix.join(o,"go.mod")));if(!(s.length===0||!n))return{action:{uses:me,with:{
"go-version-file":n}},install:s.map(o=>o==="."?"go mod download":`go -C ${D(o)} mod download`)}}};function Z(e,t){return[...e.replace(/\/\/.*/g,"").matchAll(new RegExp(`^\\s*${t}\\b\\s*(?:\\(([^)]*)\\)|(.*))`,"gm"))].flatMap(([,n,o=""])=>(n??o).match(/(?<=^\s*)("[^"]*"|\S+)/gm)??[]).map(n=>n.replaceAll('"',""))}var z=d(3632),B=d(51455),V=d(52792),pe=d(40151);const ae=/\.([cm]?[jt]sx?|vue|svelte)$/;function fe(e){return Array.from(e.matchAll(/\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)['"]/g),
([,t=""])=>t)}const _e=/^(dist([.-]\w+)?|\.?build|libs?|out|\.?output|esm?|cjs|compiled)$/,ve=/^(\.|\.\/.*|node|import|require|module-sync|default)$/,he=/\.[cm]?[jt]sx?$/,xe=/(^|[/._-])(e2e|cy|cypress|playwright|test-d|fixtures?)[/._]/,q=/\b(__dirname|import\.meta|(exec|spawn|fork)\w*\s*[(`])/,Ie=/^(vite(st)?|jest)\.(config|workspace|shared)\./,ce=e=>(0,T.y)(e)??"";async function ge(e,t){for(const s of new Set(t))if(await(0,pe.pi)(e,s))return!0;return!1}async function qe({folder:e}){const t=ce((0,a.
join)(e,"package.json")),{exports:s,main:n}=JSON.parse(t),o=et(s??n).map(r=>/\.\w+$/.test(r)?r:`${r}/index.js`);return ge(e,o.filter(r=>he.test(r)).map(r=>r.replace("*","x")))}function et(e){return typeof e=="string"?[e]:Object.entries(e??{}).flatMap(([t,s])=>Array.isArray(e)||ve.test(t)?et(s):[])}async function tt({name:e=""},t){const s=async(l,p)=>(await(0,B.readdir)(l)).filter(h=>p.test(h)).map(h=>ce((0,a.join)(l,h))),n=async l=>(await Promise.all(t.map(p=>s(p,l)))).flat().join(`
`),o=await n(Ie),r=/tsconfig-?paths|pathsToModuleNameMapper|nxViteTsPaths/i.test(o)?o+await n(/^tsconfig.*\.json$/):/\b(alias|moduleNameMapper)\b[^]*/.exec(o)?.[0]??"",i=/^@[^/]+\//.exec(e)?.[0];return[`${e}'`,`${e}"`,`${e}$`,...i?[`${i}*`,`${i}(`]:[]].some(l=>r.replaceAll("\\","").includes(l))}async function ns(e,t,s){const n=new Set(t.map(i=>(0,a.resolve)(e.folder,i))),o=new Set;for(const i of await(0,pe.x6)(e.folder)){if(!he.test(i)||!(0,V.hl)(i)||xe.test(i))continue;const c=ce((0,a.join)(e.folder,
i)),l=(0,a.dirname)((0,a.join)(e.folder,i));for(const p of fe(c))p.startsWith(".")?o.add((0,a.resolve)(l,p)):`${p}/`.startsWith(`${e.name??""}/`)&&o.add(e.folder);for(const p of os(c))n.add((0,a.resolve)(p.startsWith("..")?l:e.folder,p))}const r=[];for(const i of s){const c=[...n,...o].flatMap(p=>rs(i,p)??[]),l=o.has(i.folder)&&!await tt(i,[e.folder]);(await ge(i.folder,c)||l&&await qe(i))&&r.push(i)}return r}function os(e){return e.split(`
`).filter(t=>q.test(t)).flatMap(t=>t.replace(/['"],\s*['"]/g,"/").match(/[\w.-]*(\/[\w.-]+)+/g)??[]).map(t=>t.replace(/^\/(?=\.\.)/,""))}function rs({folder:e},t){const[s,n=""]=t.slice(e.length).split(/[\\/]/);return t.startsWith(e)&&s===""&&_e.test(n)?`${n}/`:void 0}var is=d(14006),st=d.n(is);const as=/^(\w+=.*|cross-env|env|dotenv|dotenvx|node|npx|pnpx|bunx|pnpm|yarn|bun|c8|nyc|time)$/s;function Q(e,t){const s=e.findIndex(n=>t.test(n.replace(/^[^=]*[\\/]/,"")));return s===0||s>0&&as.test(e[0]??
"")?s+1:-1}function be(...e){return new RegExp(e.map(({source:t})=>t).join("|"))}const cs=/^(npm|pnpm|yarn|bun)$/,ls=/^(turbo|lerna|nx|lage|wsrun|ultra)$/,ps=/^(-r|--recursive|-ws|--workspaces|workspaces)$/,fs=/^(--workspace|workspace|--filter|-F|--scope|--include|--projects)$/,us=/^--(exclude|ignore)$/,ds=/^(-t|--targets?)$/;function ye(e){const t=Q(e,ls),s=t>=0?t:Q(e,cs);if(s<0)return null;const o=e.slice(s,e.includes("--",s)?e.indexOf("--",s):void 0).flatMap(l=>/^(-[^=]+)=(.*)$/s.exec(l)?.slice(
1)??l),r=l=>fs.test(l)||l==="-w"&&e[s-1]==="npm",i={scripts:[],filters:[]};for(const[l,p]of o.entries()){const f=o[l-1]??"";r(f)?i.filters.push(p):us.test(f)?i.filters.push(`!${p}`):ds.test(f)?i.scripts.push(...p.split(",")):p.startsWith("-")||i.scripts.push(p==="t"?"test":p)}const c=t>=0||i.filters.length>0||o.some(l=>ps.test(l));return i.scripts=i.scripts.filter(l=>/(^|[:_-])(tests?|unit|spec|e2e|coverage|vitest|jest)($|[:_-])/.test(l)&&!/lint|type|format/.test(l)),c&&i.scripts.length>0?i:null}
function ms({filters:e},{folder:t,name:s=""}){const n=r=>{const i=r.replace(/^!?(?:\{(.*)\}$)?/,"$1").replace(/^\.\/|\/$/g,"");if(i===""||i===".")return t===i;const c=st()([i,`${i}/**`],{bash:!0,dot:!0,nonegate:!0});return[t,s,s.replace(/^@.*\//,"")].some(l=>c(l))},o=e.filter(r=>!r.startsWith("!"));return(o.length===0||o.some(r=>/\.\.\.|\[/.test(r)||n(r)))&&!e.some(r=>r.startsWith("!")&&n(r))}var hs=d(98995),Me=d(36069),nt=d(40766);const ot=["npm","pnpm","yarn","bun"],gs={npm:["package-lock.json",
"npm-shrinkwrap.json"],pnpm:["pnpm-lock.yaml"],yarn:["yarn.lock"],bun:["bun.lock","bun.lockb"]},ke=u.NpB(u.g1P(u.YjP(),u.L5J()),{}),ys=u.FsL(u.YjP(),u.qFJ(),u.Ikc({name:u.NpB(u.YjP(),""),workspaces:u.lqM(u.L5J()),scripts:ke,dependencies:ke,devDependencies:ke,packageManager:u.NpB(u.YjP(),"")}));async function se(e){const t=(0,a.join)(e,"package.json");if(!(0,m.existsSync)(t))return null;const s=u.xLC(ys,(0,nt.g)(await(0,B.readFile)(t)));if(!s.success)throw new Me.P_(`${t} cannot be read (${s.issues[0].
message}). Correct it.`);const{name:n,workspaces:o,scripts:r,dependencies:i,devDependencies:c,packageManager:l}=s.output;return{folder:e,name:n,hasWorkspaces:o!==void 0,manager:ot.find(p=>l.startsWith(`${p}@`))??rt(e)?.manager??"npm",scripts:Object.fromEntries(Object.entries(r).filter(_s)),dependencies:Object.keys({...i,...c})}}function _s(e){return typeof e[1]=="string"&&e[1].trim()!==""&&!e[1].includes("Error: no test specified")}function rt(e){for(const t of(0,O.tD)(e)){const s=ot.findLast(n=>gs[n].
some(o=>(0,m.existsSync)((0,a.join)(t,o))));if(s)return{folder:t,manager:s}}}function it(e){return(0,O.tD)(e).map(t=>(0,a.join)(t,"node_modules",".bin"))}function at({folder:e}){return(0,O.tD)(e).some(t=>(0,m.existsSync)((0,a.join)(t,".pnp.cjs")))}function ct(e,t){return at(e)?e.dependencies.includes(t):((0,hs.createRequire)((0,a.join)(e.folder,"package.json")).resolve.paths(t)??[]).some(n=>(0,m.existsSync)((0,a.join)(n,t,"package.json")))}function lt({manager:e},t){return`${e} ${e==="npm"?"inst\
all":"add"} -D ${t}`}const Ne={npm_config_yes:"false",COREPACK_ENABLE_NETWORK:"0"};function Ee({manager:e},t,s=[]){const n=t==="test"&&e!=="bun"?[t]:["run",t],o=e==="npm"&&s.length>0?["--"]:[];return{command:[e,...n].join(" "),program:e,args:[...e==="pnpm"?["run",t]:n,...o,...s],env:Ne}}var vs=d(49370);const Le=/^(build|compile|bundle)([:_-]|$)/,Es=u.FsL(u.Ikc({target:u.YjP(),dependencies:u.lqM(u.zMY()),projects:u.lqM(u.L5J())}),u.pdi(({target:e,dependencies:t,projects:s="self"})=>t||s!=="self"?
`^${e}`:e)),pt=u.NpB(u.YOg(u.NpB(u.KCZ([u.YjP(),Es]),"")),[]),De=u.NpB(u.g1P(u.YjP(),u.NpB(u.Ikc({dependsOn:pt,outputs:pt}),{dependsOn:[],outputs:[]})),{}),Os=u.Ikc({tasks:De,pipeline:De,targetDefaults:De});async function js({folder:e,dependencies:t}){const s=[["turbo",["turbo.json","turbo.jsonc"],Fe],["nx",["nx.json"],Fe],["lerna",["nx.json"],Fe],["lage",["lage.config.js","lage.config.cjs","lage.config.mjs"],Ts]];for(const[n,o,r]of s){const i=o.map(c=>(0,a.join)(e,c)).find(m.existsSync);if(i&&t.
includes(n))return{runner:n,tasks:r((0,nt.g)(await(0,B.readFile)(i)))}}}function Fe(e){const t=u.xLC(Os,(0,vs.qg)(e));return Object.values(t.success?t.output:{}).flatMap(s=>Object.entries(s)).map(([s,{dependsOn:n,outputs:o}])=>({name:s,dependsOn:n,hasOutputs:o.length>0}))}function Ts(e){return[...e.matchAll(/([\w@/#:-]+)['"]?\s*:\s*(?:\{[^{}]*?dependsOn['"]?\s*:\s*)?\[([^\]]*)\]/g)].map(([,s="",n=""])=>({name:s,dependsOn:n.match(/[\w@/#:^-]+/g)??[]}))}function ue(e){return e.replace(/^.*[#^]/,"")}
function Ss({tasks:e},t){const s=new Set(t);for(const n of s){if(Le.test(ue(n)))continue;const o=e.flatMap(({name:r,dependsOn:i})=>ue(r)===ue(n)?i:[]);for(const r of o)s.add(n.startsWith("^")?`^${ue(r)}`:r)}return[...s].filter(n=>Le.test(ue(n)))}const ws=/^(tsc|tsgo|tsup|tsdown|unbuild|rollup|rolldown|esbuild|webpack|babel|swc|ncc|tshy|microbundle|bunchee|pkgroll|make)$/,ft=/^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?)$/,ut=/^(turbo|nx|lerna|lage|wsrun|ultra|vite|next|nuxt|astro|gulp|grunt)$/,xs=/^(turbo|nx|lerna|lage|workspaces?|-[brwFC]|-ws|--(build|recursive|filter|workspaces?|prefix)(=.*)?)$/,
dt=" ";async function bs(e,{members:t=[],run:s}={}){const n=await se((0,a.resolve)(e));if(!n)return;const o=s?{...n,scripts:{...n.scripts,[dt]:s}}:n,r=t.filter(k=>k!==".").map(k=>se((0,a.join)(o.folder,k))),i=(await Promise.all(r)).filter(k=>k!==null),c={root:o,members:i,graph:await js(o)},l=Re(o,s?dt:"test"),p=s?[]:l.filter(ye),f=l.filter(k=>!p.includes(k)),h=f.some(k=>ye(k)&&Q(k,ut)>=0),g=!s&&p.length===0&&i.length>1&&i.every(({scripts:k})=>k.test);if(h||!g&&f.some(ht))return;const y=[...new Set(
["test",...p.flatMap(k=>ye(k)?.scripts??[])])],C=new Map;p.length===0&&!g&&(f.length>0||i.length===0)&&C.set(o,f);for(const k of i){const re=y.flatMap(U=>Re(k,U));re.length>0&&C.set(k,re)}const v=[...c.graph&&!s?Ss(c.graph,y):[],...p.flatMap(k=>k.flatMap(re=>re.split(/[,=]/))).filter(mt)],G=As(c,[...C.keys()],v)??await Ps(c,C);return G&&Cs(c,G)}const mt=e=>Le.test(e);function Re(e,t,s=new Set){if(!Object.hasOwn(e.scripts,t)||s.has(t))return[];s.add(t);const n=(0,z.K)(e.scripts[t]??"").map(o=>o.map(
({text:r})=>r));return[...Re(e,`pre${t}`,s),...n.flatMap(o=>{const i=Q(o,ft)>=0&&!ye(o)?Object.keys(e.scripts).filter(c=>Rs(o,c)):[];return[o,...i.flatMap(c=>Re(e,c,s))]})]}function Rs(e,t){return e.some(s=>s===t||/:\*+$/.test(s)&&t.startsWith(s.replace(/\*+$/,"")))}function ht(e){if(Q(e,ws)>=0)return!e.some(n=>/^--(noEmit|emitDeclarationOnly)$/i.test(n));const t=Math.max(Q(e,ft),Q(e,ut));return e[0]==="node"&&e.some(n=>/(^|\/)build\.[cm]?[jt]s$/.test(n))||t>=0&&e.slice(t).some(mt)}function Oe(e,t,s=new Set){
return e.flatMap(({dependencies:n})=>t.flatMap(o=>!n.includes(o.name??"")||s.has(o)?[]:(s.add(o),[...Oe([o],t,s),o])))}function As({members:e,graph:t},s,n){const o=[...new Set(n.map(ue))],r=n.every(p=>p.startsWith("^")),i=e.filter(({name:p})=>n.some(f=>f.startsWith(`${p??""}#`))),c=[...i,...n.some(p=>!/[#^]/.test(p))?s:[]],l=[...new Set([...Oe([...s,...i],e),...c])].filter(p=>t?.runner==="nx"||o.some(f=>Object.hasOwn(p.scripts,f)));return o.length>0&&l.length>0?{scripts:o,packages:l,onlyDependencies:r}:
void 0}async function Ps({root:e,members:t},s){const n=new Set;for(const c of Oe([e,...t],t))await qe(c)&&n.add(c);const o=new Set;for(const[c,l]of s){const p=l.filter(ht);if(p.flat().some(h=>xs.test(h)))continue;for(const h of Oe(c===e?[e,...t]:[c],t))n.has(h)&&!await tt(h,[c.folder,e.folder])&&o.add(h);const f=l.flatMap($s);for(const h of await ns(c,f,[e,...t]))(h!==c||p.length===0)&&o.add(h)}const r=[...new Set([...Oe([...o],t),...o])],i=["build","compile","bundle"].find(c=>[e,...o].some(({scripts:l})=>Object.
hasOwn(l,c)));if(!(o.size===0||!i))return{scripts:[i],packages:r.filter(c=>o.has(c)||Object.hasOwn(c.scripts,i)),onlyDependencies:[...o].every(c=>n.has(c))}}function $s(e){return Q(e,/^(rm|rimraf|del|shx|mkdir)$/)>=0?[]:e.filter((t,s)=>s>0&&!/^(-x|--.*(exclude|ignore|dir|out).*)$/i.test(e[s-1]??""))}const Ue=(e,t)=>`${e} "${t}"`;function Cs({root:e,members:t,graph:s},{scripts:n,packages:o,onlyDependencies:r}){const i=v=>n.some(G=>Object.hasOwn(v.scripts,G)),c=t.flatMap(v=>i(v)&&!o.includes(v)&&v.
name||[]),l=(r?["*^..."]:c.map(v=>`!${v}`)).map(v=>Ue("--filter",v)),p=(...v)=>v.join(" "),f=v=>n.map(v).join(" && "),h=s?.tasks.filter(({name:v})=>n.includes(ue(v)))??[],g=o.every(v=>v!==e&&i(v));if(s?.runner==="nx"&&(h.length>0||!i(e)))return p("nx run-many -t",n.join(),...c.length>0?[Ue("--exclude",c.join())]:[]);if(s?.runner==="turbo"&&g&&h.length>0)return p("turbo run",...n,...l,...h.every(({hasOutputs:v})=>v)?[]:["--force"]);if(s?.runner==="lerna"&&g)return f(v=>p("lerna run",v,...c.map(G=>Ue(
"--ignore",G))));if(s?.runner==="lage"&&g&&h.length>0)return p("lage",...n);const{manager:y}=e;return n.every(v=>Object.hasOwn(e.scripts,v))&&(!g||c.length===0)?f(v=>`${y} run ${v}`):y==="pnpm"?f(v=>p("pnpm -r",...l,"run",v)):o.flatMap(({name:v="",scripts:G})=>n.filter(k=>Object.hasOwn(G,k)).map(k=>Is[y](v,k))).join(" && ")||void 0}const Is={npm:(e,t)=>`npm run ${t} -w ${e}`,yarn:(e,t)=>`yarn workspace ${e} run ${t}`,bun:(e,t)=>`bun run --filter ${e} ${t}`},Ms=String.raw`
module.exports = class {
  onRunComplete(_contexts, { numTotalTestSuites, numTotalTests, testResults }) {
    const files = testResults.map((file) => ({
      name: file.testFilePath,
      status: file.testExecError || file.numFailingTests > 0 ? 'failed' : 'passed',
      message: file.failureMessage ?? '',
      assertionResults: file.testResults.map((test) => ({ ...test, failureDetails: undefined })),
    }));
    const report = { numTotalTestSuites, numTotalTests, testResults: files };
    require('node:fs').writeFileSync(__dirname + '/jest.json', JSON.stringify(report));
  }
};
`,ks=String.raw`
const { appendFileSync } = require('node:fs');
const { SourceMap } = require('node:module');

const linesOf = ({ statementMap, s, inputSourceMap }) => {
  const map = inputSourceMap && new SourceMap(inputSourceMap);
  const starts = Object.keys(s).filter((id) => s[id] > 0).map((id) => statementMap[id].start);
  return [...new Set(starts.map(({ line, column }) => (map ? map.findEntry(line - 1, column).originalLine + 1 : line)))];
};

module.exports = class {
  onTestResult({ path }, { coverage }) {
    if (!coverage) return;
    const ran = Object.fromEntries(Object.entries(coverage).map(([file, each]) => [file, linesOf(each.data ?? each)]));
    appendFileSync(__dirname + '/reach.jsonl', JSON.stringify({ test: path, ran }) + '\n');
  }
};
`,Ns=/^(-[beiou]|--no-.*|--(bail|ci|coverage|collectCoverage|watch|watchAll|runInBand|verbose|silent|colors?|forceExit|detectOpenHandles|passWithNoTests|logHeapUsage|json|cache|expand|noStackTrace|randomize|updateSnapshot|runTestsByPath))$/,Ls=/^--(\w*[pP]rojects|roots|\w*[rR]eporters|\w+Patterns|setupFiles\w*|testMatch|testRegex|module(Paths|Directories|FileExtensions))$/,Ds={id:"jest",bareCommand:"jest",flagsFirst:!1,argumentsAt(e){const t=Q(e,/^(react-scripts|react-app-rewired|craco)$/);return e[t]===
"test"?t+1:Q(e,/^jest(\.js)?$/)},valuesOf:e=>Ns.test(e)?0:Ls.test(e)?1/0:1,chooser:e=>t=>{try{return new RegExp(e.replace(/^\.\//,""),"i").test(`/${t}`)}catch{return!0}},isUsedBy:e=>e.dependencies.includes("jest"),adapt(e,{args:t,patterns:s},n){const{folder:o,caches:r,coverage:i,only:c,affectedBy:l,failFast:p}=n;if(l&&(s.length>0||t.some(v=>v.startsWith("--testPathPattern"))))return null;const f=l??c,h=(0,a.join)(o,"jest.json"),g=(0,a.join)(o,"reporter.cjs");p&&(0,m.writeFileSync)(g,Ms);const y=(0,a.
join)(o,"reach.cjs"),C=n.wantsReach&&i==="on"&&!Fs(e,t);C&&(0,m.writeFileSync)(y,ks);const L={on:["--coverage","--coverageReporters=lcovonly",`--coverageDirectory=${o}`],off:["--coverage=false"],"as-it-is":[]};return{add:["--watchAll=false",...p?["--bail=true","--reporters=default",`--reporters=${g}`]:["--bail=false","--json",`--outputFile=${h}`],...C?["--reporters=default",`--reporters=${y}`]:[],"--testLocationInResults",...r&&!t.some(v=>/^--cache-?directory/i.test(v))?[`--cacheDirectory=${(0,a.
join)(r,"jest")}`]:[],...L[i],...f?["--passWithNoTests",l?"--findRelatedTests":"--runTestsByPath"]:[]],drop:{switches:/^(--watch|--watchAll|--json|--bail|-b)$/,options:be(/^--outputFile$/,...i==="on"?[/^--coverage(D|-d)irectory$/]:[])},files:f,reports:{tests:h,coverage:(0,a.join)(o,"lcov.info"),reach:(0,a.join)(o,"reach.jsonl")},notices:[]}}};function Fs({folder:e},t){const n=(0,O.wX)(e).filter(o=>/^(package\.json$|jest\.config\.)/.test(o)).map(o=>(0,T.y)((0,a.join)(e,o))).join(`
`);return t.some(o=>/^(-c|--config)\b/.test(o))||/\breporters\b|\.\.\.\w|['"]\.\.\//.test(n)}const gt=["c8","nyc"],yt=/^(-[ot]|--reports?-dir|--temp-dir(ectory)?)$/,Us=/^(-s|--silent)$/,Ws=/^(-[as]|--(silent|all|instrument|check-coverage|100))$/;function Bs(e,t,s){const{folder:n,coverage:o}=s,r=t.findIndex(_t);if(o==="as-it-is"||o==="off"&&r<0)return{notices:[]};const i=(0,a.join)(n,"coverage/lcov.info"),c=`--temp-directory=${(0,a.join)(n,"raw-coverage")}`,l=[`--report-dir=${(0,a.join)(n,"covera\
ge")}`,c];if(r<0){const h=gt.filter(C=>ct(e,C)),g=h.find(C=>e.dependencies.includes(C))??h[0];if(!g)return{notices:[`Coverage was not measured. To measure it: ${lt(e,"c8")}`]};const y=[g,"--reporter=lcovonly","--check-coverage=false",...l];return{head:{at:t.findIndex(C=>!/^\w+=/.test(C)),add:y},report:i,notices:[]}}if(o==="on"){const h=!Ks(e),g=["--reporter=lcovonly",...h?l:[]],y={switches:Us,options:h?yt:void 0};return{head:{at:r+1,add:g,drop:y},report:i,notices:[]}}const f=vt(t[r]??"")==="nyc"?
["--instrument=false","--all=false","--silent=true"]:["--reporter=none","--all=false"];return{head:{at:r+1,add:[...f,"--check-coverage=false",...l],drop:{switches:Ws,options:yt}},notices:[]}}function _t(e){return gt.includes(vt(e))}function vt(e){return e.replace(/^.*[\\/]|\.js$/g,"")}function Ks({scripts:e}){return Object.entries(e).some(([t,s])=>/^(post)?test(:|$)/.test(t)&&/\b(nyc|c8) (report|check-coverage)\b/.test(s))}function Hs(e){return`const settings = ${JSON.stringify(e)};${Gs}`}const Gs=String.
raw`
const { existsSync, readFileSync, realpathSync, writeFileSync } = require('node:fs');
const { createRequire } = require('node:module');
const { resolve } = require('node:path');

const real = (file) => (existsSync(file) ? realpathSync(file) : resolve(file));
const exported = createRequire(real(process.argv[1]))('mocha');
const Mocha = exported.default || exported;
const { run, loadFilesAsync } = Mocha.prototype;
const { emit } = Mocha.Runner.prototype;

const DECLARES_TESTS = /^\s*(describe|context|suite|it|specify|test)(\.\w+)?\s*\(/m;
const DECLARES_ROOT_HOOKS = /^(before|after|beforeEach|afterEach|setup|teardown|suiteSetup|suiteTeardown)\s*\(/m;
const chosen = settings.only && new Set(settings.only.map(real));
const isChosen = (file) => !chosen || !file || chosen.has(real(file));

// Tests may make instances of their own, which are left alone.
let main;
let mainRunner;
const unloaded = new Map();
const results = new Map();
const fileFailures = new Map();

function isMain(mocha) {
  if (main) return mocha === main;
  main = mocha;
  mocha.options.bail = settings.failFast;
  mocha.bail(settings.failFast);
  if (chosen) {
    mocha.options.failZero = false;
    mocha.files = mocha.files.filter((file) => isChosen(file) || setsUp(file));
  }
  return true;
}

// Mocha loads all files into one process, so the chosen tests may rest on another file.
function setsUp(file) {
  if ([].concat(main.options.file || []).map(real).includes(real(file))) return true;
  const text = readFileSync(file, 'utf8');
  return !DECLARES_TESTS.test(text) || DECLARES_ROOT_HOOKS.test(text);
}

Mocha.prototype.loadFilesAsync = async function (...args) {
  if (!this.isWorker && !isMain(this)) return loadFilesAsync.apply(this, args);
  const { files } = this;
  for (const file of files) {
    this.files = [file];
    try {
      await loadFilesAsync.apply(this, args);
    } catch (thrown) {
      const error = Object.assign(thrown instanceof Error ? thrown : new Error(String(thrown)), { unloadedFile: file });
      // A worker of a parallel run has one file, and hands the error to the main process.
      if (this.isWorker) throw error;
      unloaded.set(file, error);
      // An error inside a group leaves it open, and the next file's tests would land in it.
      this.ui(this.options.ui);
    }
  }
  this.files = files;
};

Mocha.prototype.run = function (...args) {
  if (!this.isWorker && isMain(this)) {
    const stays = ({ file }) => isChosen(file) && !unloaded.has(file);
    for (const list of ['suites', 'tests', '_onlySuites', '_onlyTests'])
      this.suite[list] = (this.suite[list] || []).filter(stays);
  }
  return run.apply(this, args);
};

Mocha.Runner.prototype.emit = function (event, subject, error) {
  if (main && !mainRunner && event === 'start') mainRunner = this;
  if (this !== mainRunner) return emit.apply(this, arguments);
  if (event === 'pass') record(subject, 'passed');
  if (event === 'pending') record(subject, 'pending');
  if (event === 'fail') recordFailure(subject, error);
  if (event === 'end') write();
  const heard = emit.apply(this, arguments);
  // As failures, these reach the project's reporter and the exit code.
  if (event === 'start')
    for (const [file, cause] of unloaded) this.fail(Object.assign(new Mocha.Test(file, () => {}), { parent: main.suite }), cause);
  return heard;
};

// A retry runs a copy of the test.
const originalOf = (test) => (test.retriedTest && test.retriedTest()) || test;

function record(test, status, message) {
  if (test.type !== 'test') return;
  const titles = test.titlePath();
  const result = {
    ancestorTitles: titles.slice(0, -1),
    title: test.title,
    status,
    failureMessages: message ? [message] : [],
    duration: test.duration,
    invocations: test.currentRetry() + 1,
  };
  results.set(originalOf(test), { file: test.file, result });
}

function recordFailure(subject, error) {
  const [message, stack] = [String(error.message), String(error.stack || '')];
  const text = stack.includes(message) ? stack : message + '\n' + stack;
  if (error.unloadedFile) return void fileFailures.set(error.unloadedFile, text);
  if (subject.type === 'test') return record(subject, 'failed', text);
  const before = results.size;
  if (subject.type === 'hook' && subject.parent.eachTest) {
    const { grep, invert } = main.options;
    subject.parent.eachTest((test) => {
      const isLeftOut = grep && test.fullTitle().search(grep) < 0 !== Boolean(invert);
      if (!isLeftOut && !results.has(originalOf(test))) record(test, test.isPending() ? 'pending' : 'failed', text);
    });
  }
  const isTold = [...results.values()].slice(before).some(({ result }) => result.status === 'failed');
  if (!isTold) fileFailures.set(subject.file || main.files[0], subject.title + ': ' + text);
}

function write() {
  const files = new Map();
  const entryOf = (name = main.files[0]) =>
    files.get(name) || files.set(name, { name, status: 'passed', message: '', assertionResults: [] }).get(name);
  for (const { file, result } of results.values()) entryOf(file).assertionResults.push(result);
  for (const [file, text] of fileFailures)
    Object.assign(entryOf(file), { status: 'failed', message: 'Test suite failed to run\n' + text });
  const report = {
    numTotalTestSuites: files.size,
    numTotalTests: results.size,
    // An uncaught error can make Mocha give up.
    wasInterrupted: !settings.failFast && mainRunner.failures > 0 && results.size < mainRunner.total,
    testResults: [...files.values()],
  };
  writeFileSync(settings.report, JSON.stringify(report));
}
`,Ys=/^(-[fgjnORrstu]|--(config|package|opts|extension|file|globals?|ignore|exclude|f?grep|jobs|node-option|reporter(-options?)?|require|import|(experimental-)?loader|retries|slow|spec|timeouts?|ui|watch-(files|ignore)))$/,Js={id:"mocha",bareCommand:"mocha",flagsFirst:!1,argumentsAt:e=>Q(e,/^(_|ts-)?mocha(\.js)?$/),valuesOf:e=>Ys.test(e)?1:0,chooser:()=>()=>!0,isUsedBy:e=>e.dependencies.includes("mocha"),adapt(e,{head:t},s){const{folder:n,only:o,affectedBy:r,failFast:i=!1}=s;if(r)return null;const c=(0,a.
join)(n,"plugin.cjs"),l=(0,a.join)(n,"mocha.json");(0,m.writeFileSync)(c,Hs({report:l,only:o,failFast:i}));const{report:p,...f}=Bs(e,t,s);return{add:[`--require=${c}`],drop:{switches:/^(--watch|-w)$/,options:/^--watch-(files|ignore)$/},reports:{tests:l,coverage:p},...f}}};var Et=d(73136),de=d(73382);function Vs(e){return`const settings = ${JSON.stringify(e)};${zs}`}const zs=String.raw`
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export default async function* (events) {
  const files = new Map();
  const titles = [];
  const errors = new Map();
  for await (const { type, data } of events) {
    if (type === 'test:start') titles[data.nesting] = data.name;
    // Only its output says why a file did not load.
    const thrown = type === 'test:stderr' && /^\w*Error\b.*/m.exec(data.message);
    if (thrown) errors.set(resolve(data.file ?? ''), thrown[0]);
    if (type !== 'test:pass' && type !== 'test:fail') continue;

    const name = data.file?.startsWith('file:') ? fileURLToPath(data.file) : (data.file ?? '');
    if (!files.has(name)) files.set(name, { name, status: 'passed', message: '', assertionResults: [] });
    const file = files.get(name);
    const error = data.details?.error;
    const message = String(error?.cause?.message ?? error?.message ?? '');
    const failed = type === 'test:fail' && !data.todo;
    if (failed) file.status = 'failed';

    if (data.nesting === 0 && resolve(data.name) === name) {
      if (failed) file.message = errors.get(name) ?? 'The test file did not run to its end.';
    } else if (data.details?.type !== 'suite' || data.skip || (failed && error?.failureType !== 'subtestsFailed')) {
      const ancestorTitles = titles.slice(0, data.nesting);
      file.assertionResults.push({
        ancestorTitles,
        title: data.name,
        fullName: [...ancestorTitles, data.name].join(' '),
        status: data.skip || data.todo ? 'pending' : failed ? 'failed' : 'passed',
        failureMessages: failed ? [message] : [],
        duration: data.details?.duration_ms,
        location: { line: data.line, column: data.column },
      });
    }
    if (failed && settings.failFast) {
      write(files);
      // Node has no flag for it. The files that are still running are ended from outside.
      process.exit(1);
    }
  }
  write(files);
}

function write(files) {
  const testResults = [...files.values()];
  const numTotalTests = testResults.reduce((sum, file) => sum + file.assertionResults.length, 0);
  writeFileSync(settings.file, JSON.stringify({ numTotalTestSuites: files.size, numTotalTests, testResults }));
}
`,Qs=["**/{*.test,*-test,*_test,test-*,test}.{js,cjs,mjs}","test/**/*.{js,cjs,mjs}"],Xs=20,Zs=["--experimental-test-coverage","--disable-warning=MaxListenersExceededWarning"],qs=/^(-[rC]|--(import|require|(experimental-)?loader|conditions|env-file.*|tsconfig|disable-warning|watch-path|test-(concurrency|timeout|shard|isolation|global-setup|reporter.*|coverage-.*|.*-pattern)))$/,en={id:"node",bareCommand:"node --test",flagsFirst:!0,argumentsAt:e=>e.includes("--test")?Q(e,/^(node|tsx)$/):-1,valuesOf:e=>qs.
test(e)?1:0,chooser(e,t){if(/[$`]/.test(e))return()=>!0;const s=new Set((0,de.AZ)(e,{cwd:t,ignore:O.rN}));return n=>s.has(n)},async isUsedBy({folder:e}){return(await(0,de.TI)(Qs,{cwd:e,absolute:!0,deep:4,ignore:O.rN})).slice(0,Xs).some(s=>/['"]node:test['"]/.test((0,T.y)(s)??""))},adapt(e,t,{folder:s,coverage:n,only:o,affectedBy:r,failFast:i=!1}){if(r)return null;const c=(0,a.join)(s,"reporter.mjs"),l=(0,a.join)(s,"tests.json"),p=(0,a.join)(s,"lcov.info");return(0,m.writeFileSync)(c,Vs({file:l,failFast:i})),
{add:[...We("spec","stdout"),...We((0,Et.pathToFileURL)(c).href,"stderr"),...n==="on"?[...Zs,...We("lcov",p)]:[]],drop:{switches:n==="off"?/^--(watch|experimental-test-coverage)$/:/^--watch$/,options:be(/^--(test-reporter(-destination)?|watch-path)$/,...n==="off"?[/^--test-coverage-/]:[])},files:o?.some(f=>/[[\]{}()*?!]/.test(f))?void 0:o,reports:{tests:l,coverage:p},notices:[]}}};function We(e,t){return[`--test-reporter=${e}`,`--test-reporter-destination=${t}`]}const Ot="cd .",tn=/^(eslint|prettier|biome|oxlint|xo|standard|stylelint|knip|tsd|publint|attw)$/,
sn=/^(test:)?(lint|format|fmt|prettier|type-?check)(:|$)|^test:types$/;function je(e,t,s=[]){const{scripts:n}=t.project,o=n[e];if(o===void 0||s.includes(e))return null;const i=(0,z.K)(o).flatMap(g=>ln(o,g,t,[...s,e])??pn(g,t,[...s,e])??(t.leavesOut?.(g.map(({text:y})=>y))?{replacements:[Te(g)]}:rn(o,g,t)??[]));if(i.length===0)return null;const c=g=>t.withoutLinters?(0,z.K)(g).filter(on).map(Te):[],[l="",p=""]=[n[`pre${e}`],n[`post${e}`]],f=[Be(l,c(l)),Be(o,[...i.flatMap(({replacements:g})=>g),...c(
o)]),Be(p,c(p))],h=i.length===1&&[l,o,p].flatMap(c).length===0;return{line:f.filter(Boolean).map(nn).join(" && "),appendable:h?i[0]?.appendable:void 0}}function nn(e){return`(${e}${e.includes(" #")?`
`:""})`}function Be(e,t){let s="",n=0;for(const{start:o,end:r,text:i}of t.toSorted((c,l)=>c.start-l.start))o<n||(s+=e.slice(n,o)+i,n=r);return s+e.slice(n)}function Te(e){return{start:e[0]?.start??0,end:e.at(-1)?.end??0,text:Ot}}function on(e){const t=e.map(({text:n})=>n);return Q(t,/^(vue-)?tsc$/)>=0&&t.includes("--noEmit")||Q(t,tn)>=0||sn.test(Ke(e)[0]?.text??"")}function rn(e,t,s){const n=t.map(U=>U.text),o=s.tools.find(U=>U.argumentsAt(n)>=0);if(!o)return null;const r=o.argumentsAt(n),i=t.slice(
r),c=cn(i,o),l=c.slice(0,1).filter(({text:U})=>o.subcommands?.includes(U)),p=c.slice(l.length),f=s.adapt({tool:o,head:n.slice(0,r),args:n.slice(r),patterns:p.map(({text:U})=>U)});if(!f)return{replacements:[Te(t)]};const{add:h,files:g=[],head:y}=f,C=[...Tt(i,f.drop),...y?.drop?Tt(t.slice(y.at,r-1),y.drop):[],...f.files?p:[],...f.subcommand?l:[]],L=U=>t.at(U)?.end??e.length,v=(U,ne)=>({start:U,end:U,text:ne.map(we=>` ${D(we)}`).join("")}),G=n.indexOf("--",r),k=L(o.flagsFirst?r-1:G<0?-1:G-1),re=!o.
flagsFirst&&!f.subcommand&&!y&&C.length===0;return{replacements:[...y?[an(t[y.at],y.add)]:[],v(L(r-1),f.subcommand?[f.subcommand]:[]),v(k,h),v(L(-1),g),...C.map(U=>({...U,text:""}))],appendable:re&&k===e.trimEnd().length?[...h,...g]:void 0}}function an(e,t){const s=e?.start??0;return{start:s,end:s,text:t.map(n=>`${D(n)} `).join("")}}const jt=/^(true|false|\d+)$/;function cn(e,t){let s=0;return e.filter(({text:n})=>n.startsWith("-")?(s=n.includes("=")||n==="--"?0:t.valuesOf(n),!1):s--<=0&&!jt.test(
n))}function Tt(e,{switches:t,options:s}){return e.filter(({text:n},o)=>{const r=n.replace(/=.*/s,""),i=e[o-1]?.text??"";return!n.startsWith("-")&&(s?.test(i)||t.test(i)&&jt.test(n))||t.test(r)||s?.test(r)})}function Ke([e,...t]){return!e||!/^(npm|pnpm|yarn|bun)$/.test(e.text)?[]:t.filter(({text:s},n)=>!(n<3&&/^(run|run-script|-s|--)$/.test(s)))}function ln(e,t,s,n){const o=t.findIndex((v,G)=>Ke(t.slice(G)).length>0),r=t.slice(0,Math.max(0,o)),[i,...c]=Ke(t.slice(r.length)),{project:l}=s,p=i&&l.
scripts[i.text],f=c.some(({text:v})=>/^(-[wrF]|-ws|--workspaces?|--prefix|--recursive|--filter)(=|$)/.test(v));if(!i||!p||f)return null;const h=r.some(({text:v})=>_t(v))&&!/^\s*\w+=|[;&|\n]/.test(p);if(r.length>0&&!h)return null;const g=({start:v,end:G})=>e.slice(v,G),y=[...r.map(g),p,...c.map(g)].join(" "),C={...l.scripts,[i.text]:y},L=je(i.text,{...s,project:{...l,scripts:C}},n);return L&&{replacements:[{...Te(t),text:`(${L.line})`}]}}function pn(e,t,s){const n=e.map(({text:h})=>h),o=Q(n,/^(run-[sp]|npm-run-all2?)$/);
if(o<0||n.some(h=>/^(-[a-z]*r[a-z]*|--race)$|\s/.test(h)))return null;const{manager:r,scripts:i}=t.project,c=n.slice(o).flatMap(h=>fn(h,Object.keys(i))),l=[...new Set(c)].map(h=>`${r} run ${D(h)}`).join(" && "),p=`${s.join(" ")} `,f=je(p,{...t,project:{...t.project,scripts:{...i,[p]:l}}},s);return f&&{replacements:[{...Te(e),text:f.line}]}}function fn(e,t){if(!e)return[];const s=o=>o.replace(/[:/]/g,r=>r===":"?"/":":"),n=st()(s(e),{dot:!0,nonegate:!0,strictSlashes:!0});return t.filter(o=>n(s(o)))}
const un=String.raw`
import { appendFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const ofV8 = ({ url, functions }) => [
  fileURLToPath(url),
  functions.filter(({ ranges }) => ranges[0].count > 0).map(({ functionName }) => functionName.split(/[^\w$]/).pop()),
];

const ofIstanbul = ([path, { statementMap, s, inputSourceMap }]) => {
  const map = inputSourceMap && new SourceMap(inputSourceMap);
  const starts = Object.keys(s).filter((id) => s[id] > 0).map((id) => statementMap[id].start);
  return [path, starts.map(({ line, column }) => (map ? map.findEntry(line - 1, column).originalLine + 1 : line))];
};

export default class {
  onInit(vitest) {
    const provider = vitest.coverageProvider;
    const original = provider?.onAfterSuiteRun;
    if (!original) return;
    provider.onAfterSuiteRun = (meta) => {
      try {
        const { coverage, testFiles, projectName } = meta;
        const { root } = (vitest.projects.find(({ config }) => config.name === projectName) ?? vitest).config;
        const files = coverage.result?.map(ofV8) ?? Object.entries(coverage).map(ofIstanbul);
        const ran = Object.fromEntries(files.map(([path, what]) => [path, [...new Set(what)].filter(Boolean)]));
        // Before 2.1, Vitest does not name the test file, but that is among those which ran.
        for (const file of testFiles ?? Object.keys(ran).filter((path) => /\.(test|spec)\.\w+$/.test(path)))
          appendFileSync(REACH_FILE, JSON.stringify({ test: resolve(root, file), ran }) + '\n');
      } catch {
        // Another version of Vitest may tell less, and then the imports decide.
      }
      return original.call(provider, meta);
    };
  }
}
`,dn=String.raw`
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';

let orders = process.env.QUALITY_RATCHET_ORDERS;
delete process.env.QUALITY_RATCHET_ORDERS;

const startsAfresh = ({ config, vite }) =>
  config.isolate !== false &&
  !config.browser?.enabled &&
  !config.experimental?.fsModuleCache &&
  config.globalSetup.length === 0 &&
  vite.config.configFileDependencies.every((file) => /\.config\.\w+$|node_modules/.test(file));

async function serve(vitest, path) {
  const projects = [vitest.getRootProject(), ...vitest.projects];
  for (;;) {
    // The temporary folder is emptied between runs, and Vitest makes its own folders there only once.
    const folders = projects.flatMap(({ tmpDir }) =>
      existsSync(tmpDir) ? readdirSync(tmpDir, { withFileTypes: true }).filter((each) => each.isDirectory()).map(({ name }) => join(tmpDir, name)) : [],
    );
    process.stdout.write(path + ' ' + (process.exitCode ?? 0) + '\n');
    while (!existsSync(path)) await setTimeout(5);
    const { files, bail, report } = JSON.parse(readFileSync(path, 'utf8')) ?? process.exit(0);
    rmSync(path);
    for (const folder of folders) mkdirSync(folder, { recursive: true });
    for (const project of projects) {
      project.config.bail = bail;
      project.testFilesList = null;
      for (const { moduleGraph } of Object.values(project.vite.environments)) moduleGraph.invalidateAll();
    }
    Object.assign(vitest.config, { bail, outputFile: { json: report } });
    vitest.clearSpecificationsCache();
    vitest.state.filesMap.clear();
    process.exitCode = 0;
    await vitest.start(files).catch((error) => {
      if (error.code !== 'VITEST_FILES_NOT_FOUND') throw error;
      process.exitCode = 0;
    });
  }
}

export default class {
  onInit(vitest) {
    const path = orders;
    orders = undefined;
    if (!path || !vitest.version?.startsWith('4.') || ![vitest.getRootProject(), ...vitest.projects].every(startsAfresh)) return;
    vitest.close = () => serve(vitest, path);
  }
}
`,mn=["bench","list","init","typecheck"],hn=/^(-[uw]|--no-.*|--(run|watch|ui|update|coverage|silent|globals|dom|typecheck|isolate|passWithNoTests|allowOnly|logHeapUsage|hideSkippedTests|.*\.(enabled|only|headless)))$/,gn={id:"vitest",bareCommand:"vitest",flagsFirst:!1,subcommands:["run","watch","dev","related"],argumentsAt(e){const t=Q(e,/^vitest(\.mjs)?$/);return mn.includes(e[t]??"")?-1:t},valuesOf:e=>hn.test(e)?0:1,chooser:e=>t=>t.toLowerCase().includes(e.replace(/^\.\/?/,"").toLowerCase()),isUsedBy:e=>e.
dependencies.includes("vitest"),adapt(e,{args:t,patterns:s},n){const{folder:o,only:r,affectedBy:i,failFast:c,inThread:l}=n;if(i&&s.length>0)return null;const p=i??r,f=(0,a.join)(o,"vitest.json"),h=vn(e,t,n),[g,y]=[(0,a.join)(o,"reach.mjs"),(0,a.join)(o,"reach.jsonl")];n.wantsReach&&(0,m.writeFileSync)(g,`const REACH_FILE = ${JSON.stringify(y)};${un}`);const C=n.keepLoadedIn&&(0,a.join)(o,"resident.mjs");return C&&(0,m.writeFileSync)(C,dn),{order:C?{files:r??s,bail:c?1:0,report:f}:void 0,add:[...n.
wantsReach?[`--reporter=${g}`]:[],...C?[`--reporter=${C}`]:[],"--run",`--bail=${c?1:0}`,"--reporter=default","--reporter=json",...p&&!t.some(L=>L.startsWith("--passWithNoTests"))?["--passWithNoTests=true"]:[],...l&&!t.some(L=>L.startsWith("--pool"))?["--pool=threads"]:[],`--outputFile.json=${f}`,...h?.add??[]],drop:{switches:be(/^(--run|--watch|-w|--ui)$/,...h?[yn]:[]),options:be(/^--(bail|reporter|outputFile(\.\w+)?)$/,...h?[_n]:[])},files:p,subcommand:i&&"related",reports:{tests:f,coverage:(0,a.
join)(o,"coverage/lcov.info"),reach:y},notices:h?.notices??[]}}},yn=/^--(no-)?coverage(\.(enabled|reportOnFailure|thresholds\.autoUpdate))?$/,_n=/^--coverage\.(reporter|reportsDirectory)$/;function vn(e,t,{folder:s,coverage:n}){if(n==="as-it-is")return null;const o=["--coverage.enabled=false"];if(n==="off")return{add:o,notices:[]};const r=["v8","istanbul"].find(l=>ct(e,`@vitest/coverage-${l}`));if(!r){const l=lt(e,"@vitest/coverage-v8");return{add:o,notices:[`Coverage was not measured. To measur\
e it: ${l}`]}}const i=t.some(l=>l.startsWith("--coverage.provider"));return{add:["--coverage.enabled","--coverage.reportOnFailure","--coverage.reporter=lcovonly",`--coverage.reportsDirectory=${(0,a.join)(s,"coverage")}`,"--coverage.thresholds.autoUpdate=false",...r==="istanbul"&&!i?["--coverage.provider=istanbul"]:[]],notices:[]}}const He=[gn,Ds,Js,en],Ge=" ",En={id:"javascript",name:"Vitest, Jest, Mocha, node --test",async open(e){const t=await se(e);if(!t)return null;const s=Ae(t,"test");if(s)
return s;for(const n of He)if(await n.isUsedBy(t))return St(t,n.bareCommand);return null},async recognise(e,t,s){const n=await se(s).catch(()=>null);return n&&St(n,e)}},On={testCall:/^(npm|pnpm|yarn) (run )?test$|^bun run test$/,async namesIn(e){const t=await se(e);return t&&Object.keys(t.scripts)},async open(e,t,{runsTests:s,withoutHandOver:n,withoutLinters:o}){const r=await se(e);if(!r?.scripts[t])return null;const i=Ee(r,t),c=n?{...jn(r,t,o),command:i.command}:i;return(s?Ae(r,t,n):null)??(0,E.
s)(c)}};function St(e,t){const[,s,n=""]=/^(npm|pnpm|yarn)(?: run)? (\S+)$/.exec(t)??[];if(s===e.manager&&Object.hasOwn(e.scripts,n))return Ae(e,n);const o=Ae({...e,scripts:{...e.scripts,[Ge]:t}},Ge);return o&&{...o,command:t,viaTestScript:!1}}function Ae(e,t,s=!1){const[n]=xt(e,t).tools;return n?(0,E.q)({tool:n.id,command:Ee(e,t).command,can:{select:"file"},viaTestScript:!0},o=>Tn(e,t,o,s)):null}const wt=e=>ye(e)!==null;function jn(e,t,s){const n=je(t,{project:e,tools:[],adapt:()=>null,leavesOut:wt,
withoutLinters:s});return n?bt(e,n.line):Ee(e,t)}function xt(e,t){const s=[],n=[],o=je(t,{project:e,tools:He,adapt({tool:r}){return s.push(r),null},leavesOut(r){const i=ye(r);return i&&n.push(i),i!==null}});return{tools:s,handOvers:n,doesMore:s.length>0||/\w/.test(o?.line.replaceAll(Ot,"")??"")}}function Tn(e,t,s,n){const o=[],r=f=>{const h=s.only&&Sn(f,s.only,e);if(h?.length===0)return null;const g=(0,a.join)(s.folder,String(o.length));(0,m.mkdirSync)(g,{recursive:!0});const y=f.tool.adapt(e,f,
{...s,folder:g,only:h});return y&&o.push(y),y},i={withoutLinters:s.testsOnly,leavesOut:n?wt:void 0},{line:c="",appendable:l}=je(t,{project:e,tools:He,adapt:r,...i})??{};return o.length===0?null:{...t!==Ge&&l&&!s.repeated?Ee(e,t,l):bt(e,c),order:(0,z.K)(c).length===1?o[0]?.order:void 0,reports:o.map(({reports:f})=>f),notices:[...new Set(o.flatMap(({notices:f})=>f))]}}function Sn({tool:e,patterns:t},s,{folder:n}){const o=t.map(i=>e.chooser(i,n)),r=i=>o.length===0||o.some(c=>c((0,x.yV)(n,i)));return s.
filter(i=>ae.test(i)&&r(i))}function bt(e,t){return at(e)?{program:"yarn",args:["exec",t],env:Ne}:{program:t,env:{...Ne,npm_lifecycle_event:"test"},path:it(e.folder)}}const wn={npm:"npm ci --no-audit --no-fund",pnpm:"pnpm install --frozen-lockfile",yarn:"yarn install --frozen-lockfile",bun:"bun install --frozen-lockfile"};function xn(e,{sharedCaches:t}){const s=e.flatMap(o=>rt((0,a.dirname)(o))??[]),n={YARN_GLOBAL_FOLDER:(0,a.join)(t,"yarn-global")};return[...new Map(s.map(({folder:o,manager:r})=>[
o,r]))].map(([o,r])=>({program:wn[r],cwd:o,replaces:"node_modules",env:{npm_config_store_dir:(0,a.join)(t,"pnpm-store"),pnpm_config_store_dir:(0,a.join)(t,"pnpm-store"),BUN_INSTALL_CACHE_DIR:(0,a.join)(t,"bun"),...!(0,m.existsSync)((0,a.join)(o,".yarnrc.yml"))&&{YARN_CACHE_FOLDER:(0,a.join)(t,"yarn")}},lastingEnv:r==="yarn"?n:void 0}))}const bn=[{file:/^((vitest|jest)\.(config|workspace|projects)\b.*|\.mocharc.*)$/},{file:/^vite\.config\./,part:e=>/\btest\s*:[^]*/.exec(e)?.[0]??""},{file:/^package\.json$/,
part:e=>JSON.stringify(At(e)),withOldPart(e,t){const[s,n]=[Rt(e),At(t)];return JSON.stringify({...s,...n,scripts:{...s.scripts,...n.scripts}})}}];function Rt(e){try{return{...JSON.parse(e)}}catch{return{}}}function At(e){const{scripts:t,jest:s,mocha:n}=Rt(e),o=Object.entries(t??{}).filter(([r])=>/^test(:|$)/.test(r));return{scripts:Object.fromEntries(o),jest:s,mocha:n}}const Rn="actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0",An={pnpm:["corepack enable","pnpm install --froz\
en-lockfile"],yarn:["corepack enable","yarn install --frozen-lockfile"],bun:["npm install --global bun","bun install --frozen-lockfile"]};async function Pn(e,t){const s=await Promise.all(t.map(r=>se((0,a.join)(e.dir,r)))),n=s.slice(0,s[0]?1:void 0).flatMap((r,i)=>{if(!r)return[];const c=t[i]??".",l=(0,O.Ku)(e,...["package-lock.json","npm-shrinkwrap.json"].map(f=>(0,a.join)(c,f))),p=r.manager==="npm"?[l?"npm ci":"npm install"]:An[r.manager];return c==="."?p:`(cd ${D(c)} && ${p.join(" && ")})`});if(n.
length===0)return;const o=(0,O.Ku)(e,".nvmrc",".node-version");return{action:o?{uses:Rn,with:{"node-version-file":o}}:void 0,install:n}}const $n={eslint:{name:"eslint",command:"eslint . --format json",files:/^(eslint\.config\.|\.eslintrc)/},typescript:{name:"typecheck",command:"tsc --noEmit --pretty false",files:/^tsconfig\.json$/}};async function Cn(e){const t=await se(e);if(!t)return{};const s=Object.entries($n).flatMap(([o,r])=>t.dependencies.includes(o)?r:[]),n=t.scripts.typecheck?{typecheck:Ee(
t,"typecheck").command}:void 0;return{...P(e,s),...n}}const Ye={packageFile:"package.json",readers:{"package.json"(e){const{name:t,workspaces:s,...n}=(0,_.c_)(JSON.parse(e)),o=Object.entries(n).filter(([r])=>/^(dev|peer|optional)?dependencies$/i.test(r));return{members:(0,_.QQ)(Array.isArray(s)?s:(0,_.c_)(s).packages),name:(0,_.QQ)(t)[0],needs:o.flatMap(([,r])=>Object.keys((0,_.c_)(r)))}},async"pnpm-workspace.yaml"(e){const{parseYaml:t}=await Promise.all([d.e(8815),d.e(5044)]).then(d.bind(d,45044));
return{members:(0,_.QQ)((0,_.c_)(t(e)).packages)}}}},In=/^(vite(st)?\.(config|workspace|projects)|jest\.config)\./;async function Mn(e){const t=await se(e),s=(0,m.readdirSync)(e);if(!t?.hasWorkspaces&&!s.includes("pnpm-workspace.yaml"))return null;const n=s.some(c=>In.test(c))?[]:[{scripts:["test"],filters:[]}],{handOvers:o,doesMore:r}=t?.scripts.test?xt(t,"test"):{handOvers:n,doesMore:!1},i=[];for(const c of await(0,_.lS)(e,Ye)){const l=c==="."?null:await se((0,a.join)(e,c));for(const p of l?kn(
l,c,o):[])i.push({kind:"script",script:p,name:p,folder:c})}return i.length===0?null:(r&&i.unshift({kind:"rest-of-script",script:"test",name:"test"}),{suites:i,isImplied:!t?.scripts.test})}function kn({name:e,scripts:t},s,n){const o=n.flatMap(r=>ms(r,{folder:s,name:e})?r.scripts:[]);return new Set(o.filter(r=>Object.hasOwn(t,r)))}const Nn={id:"javascript",manifests:["package.json"],source:ae,runners:[En],workspace:Ye,packageSuites:Mn,scripts:On,toolFolders:it,installed:{variables:["NODE_ENV","NOD\
E_OPTIONS"],programs:["node"],packages:e=>[...new Set(e.flatMap(O.tD))].map(t=>[(0,O.$M)((0,a.join)(t,".pnp.cjs")),Pt((0,a.join)(t,"node_modules"))])},isInterpreted:!0,dependencyLists:[{file:/\b(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|yarn\.lock)$/},{file:/\bpackage\.json$/,part:/"(\w*[dD]ependencies|overrides|resolutions)"\s*:\s*\{[^}]*\}/g}],installs:xn,prepareCopy:({caches:e,sharedCaches:t},s,{env:n})=>({npm_config_cache:(0,a.join)(t,"npm"),NODE_COMPILE_CACHE:(0,a.
join)(e,"node"),pnpm_config_verify_deps_before_run:"false",NX_DAEMON:"false",...(0,O._8)(n,{COREPACK_HOME:"node/corepack",PLAYWRIGHT_BROWSERS_PATH:"ms-playwright",CYPRESS_CACHE_FOLDER:"Cypress"})}),compileError:/\b(SyntaxError(?!: Invalid regular|.*\bJSON\b)|PARSE_ERROR|Transform failed|error TS\d+)\b/,unhandledError:/\bUnhandled (Rejection|Errors?)\b|\bUncaught Exception\b|^\W*Errors\s+\d+ errors?\b/m,missingName:[/Cannot find (?:module|package)|does not provide an export/,/Property ['"`](\w+)/,
/(\w+)\)? is not (?:a function|a constructor|defined)/],runnerSettings:bn,startsProcess:/['"](node:)?(child_process|worker_threads|cluster|vm|execa|tinyexec|cross-spawn|zx|shelljs|jiti|(@playwright|puppeteer|electron)[\w/-]*)['"]|\b(Worker|eval|createRequire)\(|\brunScripts\b/,importsIn:e=>fe(e).map(t=>t.replace(/^[@~#]\/|\.[cm]?[jt]sx?$|\.(vue|svelte)$/g,"")),linters:Cn,neededBuild:async(e,t)=>bs(e,{members:await(0,_.lS)(e,Ye),run:t}),toolchain:Pn};function Pt(e){return(0,O.wX)(e).map(t=>[t,t.startsWith(
"@")?Pt((0,a.join)(e,t)):(0,O.$M)((0,a.join)(e,t,"package.json"))])}var Je=d(3292);const Ln=["pytest.ini",".pytest.ini","pytest.toml",".pytest.toml","conftest.py"],Dn=["pyproject.toml","setup.cfg","tox.ini"],Fn=["*requirements*.{txt,in}","requirements/*.{txt,in}","Pipfile","setup.py"],$t="**/{test*,*_test}.py",Ct=/^test_|_test\.py$/,It=/\bunittest\b|TestCase\b/,Un=/^[ \t]*(import|from) pytest\b|^(async )?def test/m;async function Pe(e){const t=f=>(0,T.y)((0,a.join)(e,f))??"",s=[...Ln.filter(f=>(0,m.
existsSync)((0,a.join)(e,f))).map(t),...Dn.map(t).filter(f=>f.includes("pytest"))],n=/django/i.test(t("manage.py"));if(s.length>0&&!n)return"pytest";if(Kn(e)&&!n)return null;const o=(await(0,de.TI)(Fn,{cwd:e})).map(t),r=(await(0,de.TI)("**/conftest.py",{cwd:e,deep:4,ignore:O.rN})).map(t),i=await Mt(e,4),c=i.filter(({path:f})=>Ct.test((0,a.basename)(f))),l=c.some(({text:f})=>Un.test(f)||Bn(f));if(n){const f=/pytest[-_]django|DJANGO_SETTINGS_MODULE|django\.setup\(/,h=[...s,...r].some(y=>f.test(y))||
o.some(y=>/pytest[-_]django/.test(y)),g=i.some(({text:y})=>/^[ \t]*(import|from) (django|rest_framework)/m.test(y));return h||l&&!g?"pytest":"django"}const p=l||r.length>0||o.some(f=>f.includes("pytest"));return c.length>0&&p?"pytest":i.some(({text:f})=>It.test(f))?"unittest":c.length>0?"pytest":null}async function Wn(e){return(await Mt(e)).map(({path:t})=>t).sort()}async function Mt(e,t){const s=[...O.rN,"{build,dist}/**"];return(await(0,de.TI)($t,{cwd:e,deep:t,ignore:s})).map(n=>({path:(0,a.join)(
e,n),text:(0,T.y)((0,a.join)(e,n))??""})).filter(({path:n,text:o})=>Ct.test((0,a.basename)(n))||It.test(o))}function Bn(e){return[...e.matchAll(/^class (Test\w*)(?:\((?:object)?\))?:.*\s(?:(?:[ \t#].*)?\r?\n)*?[ \t]+(?:async )?def test/gm)].some(([,t=""])=>!new RegExp(String.raw`class \w+\([^)]*\b${t}\b`).test(e))}function Kn(e){return(0,m.existsSync)((0,a.join)(e,"Cargo.toml"))&&!(0,m.existsSync)((0,a.join)(e,"pyproject.toml"))}var kt=d(48161);const Ve=process.platform==="win32"?"Scripts":"bin";
function Se(e){return(0,a.join)(e,Ve,process.platform==="win32"?"python.exe":"python")}function ze(e,t){const s=(0,O.tD)(e).flatMap(n=>[".venv","venv","env"].map(o=>(0,a.join)(n,o)));return[...t.VIRTUAL_ENV?[t.VIRTUAL_ENV]:[],...s]}async function*Qe(e){const{cwd:t,env:s}=e,n=o=>(0,m.existsSync)(Se(o));yield*ze(t,s).filter(n);for(const[o,r]of[["poetry.lock","poetry env info --path"],["Pipfile","pipenv --venv"]]){const i=(0,m.existsSync)((0,a.join)(t,o))?await(0,j.kA)({program:r},e):null;i?.exitCode===
0&&(yield*i.tail.split(`
`).slice(-1).filter(n))}}async function*Nt(e){for await(const t of Qe(e)){const s=Se(t);yield{program:s,args:[],env:{VIRTUAL_ENV:t},path:[(0,a.dirname)(s)]}}for(const t of["python","python3"])yield{program:t,args:[]}}function Lt(e,t){return ze(e,t).filter(s=>(0,m.existsSync)((0,a.join)(s,"pyvenv.cfg"))).map(s=>(0,a.join)(s,Ve))}function Hn(e,t){const s=["python","python3","pytest"].flatMap(o=>M().sync(o,{path:t.PATH,nothrow:!0})??[]);return[...new Set([...e.flatMap(o=>ze(o,t)),...s.map(o=>(0,a.dirname)(
(0,a.dirname)(o))),(0,a.join)((0,kt.homedir)(),".local"),"/usr/local"])].map(o=>{const r=(0,a.join)(o,"lib");return["",...(0,O.wX)(r).filter(c=>c.startsWith("python"))].flatMap(c=>["site-packages","dist-packages"].flatMap(l=>(0,O.wX)((0,a.join)(r,c,l))))})}const Dt=String.raw`
import collections, json, os, warnings

last_test_file = None

def note_test_file(path):
    global last_test_file
    import coverage
    running = coverage.Coverage.current()
    if running and path != last_test_file:
        last_test_file = path
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                running.switch_context(path)
            except coverage.CoverageException:
                pass

def write_reach(data, path):
    ran = collections.defaultdict(lambda: collections.defaultdict(list))
    for source in data.measured_files():
        for line, tests in data.contexts_by_lineno(source).items():
            for test in tests:
                ran[test if os.path.isabs(test) else ""][os.path.abspath(source)].append(line)
    with open(path, "w") as file:
        file.writelines(json.dumps({"test": test, "ran": ran[test]}) + "\n" for test in ran)
`,Gn={name:"quality_ratchet_facts",source:`
import json, os, pytest

@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    options = vars(early_config.known_args_namespace)
    facts = {
        "cov": "cov_source" in options,
        "covOn": bool(options.get("cov_source")),
        "covOff": bool(options.get("no_cov")),
    }
    if facts["cov"]:
        import coverage
        config = coverage.Coverage(config_file=options["cov_config"]).config
        names = ("source", "source_pkgs", "source_dirs", "run_include")
        facts["covSources"] = any(getattr(config, name, None) for name in names)
        facts["covConfig"] = bool(config.config_file)
    with open(os.path.join(os.path.dirname(__file__), "facts.json"), "w") as file:
        json.dump(facts, file)
    os._exit(0)
`},Yn={name:"quality_ratchet_selection",source:`
import json, os, pytest

with open(os.path.join(os.path.dirname(__file__), "selected.json"), encoding="utf-8") as file:
    SELECTED = [os.path.realpath(path) for path in json.load(file) or []]

def is_left_out(path):
    path = os.path.realpath(str(path))
    is_needed = not SELECTED or any(file == path or file.startswith(path + os.sep) for file in SELECTED)
    return None if is_needed or os.path.basename(path) == "__init__.py" else True

def pytest_sessionfinish(session, exitstatus):
    # The files that were chosen may hold no test.
    if exitstatus == 5 and SELECTED:
        session.exitstatus = 0

if int(pytest.__version__.split(".")[0]) >= 7:
    def pytest_ignore_collect(collection_path):
        return is_left_out(collection_path)
else:
    def pytest_ignore_collect(path):
        return is_left_out(path)
`},Jn={name:"quality_ratchet_reach",source:`
import coverage, pytest
${Dt}
FOLDER = os.path.dirname(__file__)

@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item):
    note_test_file(str(getattr(item, "path", None) or item.fspath))

def pytest_unconfigure(config):
    if not hasattr(config, "workerinput") and os.path.exists(os.path.join(FOLDER, ".coverage")):
        data = coverage.CoverageData(os.path.join(FOLDER, ".coverage"))
        data.read()
        write_reach(data, os.path.join(FOLDER, "reach.jsonl"))
`};async function $e(e,{name:t,source:s},{folder:n,supervision:o}){await(0,B.writeFile)((0,a.join)(n,`${t}.py`),s);const r=[n,o.env.PYTHONPATH].filter(Boolean).join(a.delimiter);return{...e,args:[...e.args,"-p",t],env:{...e.env,PYTHONPATH:r}}}const Vn=/No module named '?pytest'?$|command not found|was not found/m,Ft=new Map;async function zn(e,t,s){const{folder:n,supervision:o,coverage:r}=e,i=JSON.stringify([o.cwd,o.env.VIRTUAL_ENV,s,t]),c=r==="off"?Ft.get(i):void 0,{pytest:l,facts:p}=c??await Qn(
e,t,s);p&&Ft.set(i,{pytest:l,facts:p});const f={...l.env,COVERAGE_FILE:(0,a.join)(n,".coverage"),PYTHONDONTWRITEBYTECODE:"1"};return{pytest:{...l,env:f},facts:p}}async function Qn(e,t,s){const{folder:n,supervision:o}=e,[r,...i]=s??[];for await(const c of r?[{program:r,args:i}]:Xn(o)){const l={...c,args:[...c.args,...t]},p={...l,args:[...l.args,"--collect-only"]},f=await(0,j.kA)(await $e(p,Gn,e),o),h=await(0,B.readFile)((0,a.join)(n,"facts.json"),"utf8").catch(()=>null);if(h)return{pytest:l,facts:JSON.
parse(h)};if(s??(f&&!Vn.test(f.tail)))return{pytest:l,facts:null}}throw new Me.P_("This looks like a pytest project, but pytest is not installed. Activate its virtual environment, run `pip install pytest pytest-cov`, or give the test command with --run.")}async function*Xn(e){for await(const t of Nt(e))yield{...t,args:["-m","pytest"]};yield{program:"pytest",args:[]}}const Zn={name:"quality_ratchet_resident",source:String.raw`
import atexit, gc, importlib, json, os, sys, time

ORDERS = os.environ.pop("QUALITY_RATCHET_ORDERS", None)
ROOT = os.path.realpath(os.environ.get("QUALITY_RATCHET_ROOT", ".")) + os.sep
PACKAGES = os.environ.pop("QUALITY_RATCHET_PACKAGES", "")
flags = []

def modules(of_project):
    files = [(name, getattr(module, "__dict__", {}).get("__file__")) for name, module in list(sys.modules.items())]
    is_own = lambda file: os.path.realpath(file).startswith(ROOT) and "site-packages" not in file
    return [name for name, file in files if isinstance(file, str) and is_own(file) == of_project]

def note_packages():
    with open(PACKAGES + ".new", "w") as file:
        json.dump([name for name in modules(False) if not name.startswith("quality_ratchet_")], file)
    os.replace(PACKAGES + ".new", PACKAGES)

def serve():
    """Returns only in a fork, which goes on as pytest."""
    # An earlier list will do: a package that it lacks is imported by each run.
    is_listed = os.path.exists(PACKAGES) and time.time() - os.path.getmtime(PACKAGES) < 3600
    if not is_listed and os.fork() == 0:
        flags.extend(["--collect-only", "--junitxml=" + ORDERS + ".xml"])
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        atexit.register(note_packages)
        return
    if not is_listed:
        os.wait()
    if not os.path.exists(PACKAGES):
        return
    with open(PACKAGES) as file:
        for name in json.load(file):
            try:
                importlib.import_module(name)
            except BaseException:
                pass
    if modules(True):
        # A package has loaded some of the project, so this process is of no use.
        os.execv(sys.executable, getattr(sys, "orig_argv", [sys.executable] + sys.argv))
    gc.freeze()
    while True:
        sys.stdout.flush()
        child = os.fork()
        if child == 0:
            importlib.invalidate_caches()
            return
        status = os.waitpid(child, 0)[1]
        print(ORDERS, os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status), flush=True)
        while not os.path.exists(ORDERS):
            time.sleep(0.005)
        with open(ORDERS) as file:
            order = json.load(file) or os._exit(0)
        os.remove(ORDERS)
        flags[:] = order["flags"]
        os.environ.update(order["env"])
        sys.path.insert(0, order["folder"])

def pytest_load_initial_conftests(args):
    args.extend(flags)

if ORDERS:
    serve()
`},qn="**/{test_*,*_test}.py",eo=/\.(py|rst|txt|md)$/,to={id:"pytest",name:"pytest",open:async e=>await so(e)?Ut("pytest",[]):null,recognise:no};function Ut(e,t,s){return(0,E.q)({tool:"pytest",command:e,can:{select:"file"}},n=>oo(n,t,s))}async function so(e){return await Pe(e)==="pytest"}function no(e,t){const s=t.findIndex(r=>/^(pytest|py\.test)$/.test((0,a.basename)(r))),n=t.slice(0,s).join(" ");if(s<0||!/^((uv|poetry|pipenv|pdm|hatch) run( -\S+)* ?)?(\S*python[\d.]* -m)?$/.test(n))return null;
const o=t[0]==="pytest"?void 0:t.slice(0,s+1);return Ut(e,t.slice(s+1),o)}async function oo(e,t,s){const{folder:n,supervision:o,only:r,affectedBy:i,failFast:c}=e,l=i?await Wt(i,o.cwd):r?.filter(v=>eo.test(v));if(l?.length===0)return null;const{pytest:p,facts:f}=await zn(e,t,s),h=(0,a.join)(n,"junit.xml"),g=(0,a.join)(n,"coverage.json"),y=[...await io(f,n),`--cov-report=json:${g}`],C=[`--maxfail=${c?1:0}`,`--junitxml=${h}`];let L={...p,args:[...p.args,"--continue-on-collection-errors",...C,"--ove\
rride-ini=junit_family=xunit1",...f?.cov?e.coverage==="off"?["--no-cov"]:y:[]]};if(f?.cov&&e.wantsReach&&(L=await $e(L,Jn,e)),e.keepLoadedIn){const v=(0,a.join)(e.caches??n,`pytest-${encodeURIComponent((0,a.basename)(o.cwd))}.json`),G={...L.env,QUALITY_RATCHET_ROOT:e.root,QUALITY_RATCHET_PACKAGES:v};L=await $e({...L,env:G},Zn,e)}return(l??e.keepLoadedIn)&&(await(0,B.writeFile)((0,a.join)(n,"selected.json"),JSON.stringify(l??null)),L=await $e(L,Yn,e)),{...L,order:{flags:C,folder:n,env:L.env},reports:[
{tests:h,coverage:g,reach:(0,a.join)(n,"reach.jsonl")}],notices:f&&e.coverage!=="off"?ao(f):[]}}async function Wt(e,t,s=qn){const n=e.filter(i=>i.endsWith(".py"));if(n.length===0)return[];const o=n.map(i=>(0,a.basename)(i.endsWith("__init__.py")?(0,a.dirname)(i):i,".py")),r=[];for(const i of await(0,de.TI)(s,{cwd:t,ignore:O.rN})){const c=(0,a.join)(t,i),l=(0,T.y)(c)?.match(/^[ \t]*(from|import) (.*\([^)]*|.*)/gm)??[],p=[(0,a.basename)(c).replace(/^test_|(_test)?\.py$/g,""),...l.join(" ").split(/\W+/)];
(n.includes(c)||o.some(f=>p.includes(f)))&&r.push(c)}return r}const Xe=["*/test_*.py","*/*_test.py","*/conftest.py","tests/*","test/*"],ro=`[run]
omit = ${Xe.join(", ")}
`;async function io(e,t){if(!e||e.covOn||e.covOff)return[];const s=[e.covSources?"--cov":"--cov=.","--cov-fail-under=0"];if(e.covConfig)return s;const n=(0,a.join)(t,"coveragerc");return await(0,B.writeFile)(n,ro),[...s,`--cov-config=${n}`]}function ao({cov:e,covOff:t}){return e?t?["Coverage was not measured, as pytest's options include --no-cov."]:[]:["Coverage was not measured. To measure it: pip install pytest-cov"]}const co=String.raw`
import importlib, inspect, json, os, re, runpy, sys, time, traceback, unittest
from xml.etree import ElementTree

with open(os.path.join(os.path.dirname(__file__), "job.json"), encoding="utf-8") as file:
    JOB = json.load(file)
ROOT = os.path.realpath(os.getcwd())
SELECTED = set(map(os.path.realpath, JOB["selected"])) if "selected" in JOB else None
RANKS = [None, "skipped", "passed", "failure"]
${Dt}

def real(path):
    return os.path.realpath(os.path.join(ROOT, path))

def shown(path):
    return real(path)[len(ROOT) + 1:] if real(path).startswith(ROOT + os.sep) else path

def dotted(path):
    return os.path.splitext(shown(path))[0].replace(os.sep, ".")

def is_selected(path):
    return SELECTED is None or real(path) in SELECTED

def file_of(module):
    return getattr(module, "__file__", None) or ""

def leaves(suite):
    for test in suite:
        yield from leaves(test) if isinstance(test, unittest.BaseTestSuite) else [test]

class Unloaded(unittest.TestCase):
    def __init__(self, path, error):
        super().__init__()
        self.ratchet_place, self.error = (path, None), error

    def runTest(self):
        raise self.error

def place_of(test):
    """Returns a test's file and class. What stands for a module that did not import has no class."""
    if hasattr(test, "ratchet_place"):
        return test.ratchet_place
    if type(test).__module__ != "unittest.loader":
        return file_of(sys.modules.get(type(test).__module__)), type(test).__name__
    stem = test._testMethodName.replace(".", os.sep)
    paths = [os.path.join(folder, stem + end) for folder in sys.path for end in (".py", os.sep + "__init__.py")]
    return next((path for path in paths if os.path.isfile(real(path))), stem + ".py"), None

def note_places(module, suite):
    """As in pytest, a class belongs to the file that imports it. Django runs a class once, so there it stays at home."""
    names = {id(value): name for name, value in vars(module).items()}
    stays_home = JOB["isDjango"] or hasattr(module, "__path__")
    for test in leaves(suite):
        home, name = place_of(test)
        if name and not hasattr(test, "ratchet_place"):
            if not (stays_home and os.path.basename(home).startswith("test") and shown(home) != home):
                home = file_of(module)
                name = name if vars(module).get(name) is type(test) else names.get(id(type(test)), name)
            test.ratchet_place = home, name

def explain(error):
    kind, value, trace = error
    message = "".join(traceback.format_exception_only(kind, value)).strip()
    # The loader wraps the cause, and a syntax error starts with the line of code.
    if "Failed to import test module" in message or issubclass(kind, SyntaxError):
        message = re.findall(r"(?m)^\S.*", message)[-1] + "\n" + message
    places = [
        "%s:%s: " % (shown(frame.f_code.co_filename), line)
        for frame, line in traceback.walk_tb(trace)
        if "__unittest" not in frame.f_globals and frame.f_globals is not globals()
    ]
    return message, "\n".join(places) + kind.__name__

class Report:
    """Its methods that are named as a TestResult's are called before that result's own."""

    def __init__(self):
        self.cases, self.planned, self.began, self.last = {}, [], None, None
        self.has_run = self.is_running = False

    def case_of(self, test):
        path, holder = place_of(test)
        name = getattr(test, "_testMethodName", "runTest")
        # Doctests and FunctionTestCase share one method.
        if holder and type(test).__module__ in ("doctest", "unittest.case"):
            name = test.id()
        key = (dotted(path) + "." + holder, name) if holder else ("", dotted(path))
        if key not in self.cases:
            code = getattr(inspect.unwrap(getattr(type(test), name, None)), "__code__", None)
            place = {"file": shown(code.co_filename), "line": str(code.co_firstlineno - 1)} if code else {}
            self.cases[key] = {"outcome": None, "time": 0, "place": place}
        return self.cases[key]

    def stands_for(self, test):
        """A failure in setUpClass or setUpModule is that of every test which it kept from running."""
        if isinstance(test, unittest.TestCase):
            return [test]
        hook, _, owner = test.id().rstrip(")").partition(" (")
        owned = [
            each for each in self.planned
            if owner in (type(each).__module__, type(each).__module__ + "." + type(each).__qualname__)
        ]
        return owned if hook.startswith("setUp") else [self.last] if self.last else []

    def note(self, test, outcome, message="", trace=""):
        for case in map(self.case_of, self.stands_for(getattr(test, "test_case", test))):
            if RANKS.index(outcome) > RANKS.index(case["outcome"]):
                case.update(outcome=outcome, message=message, trace=trace)

    def startTest(self, test):
        self.began, self.last = CLOCK[0](), test

    def stopTest(self, test):
        if test is self.last:
            self.case_of(test)["time"] += CLOCK[0]() - self.began

    def addSuccess(self, test):
        self.note(test, "passed")

    def addError(self, test, error):
        self.note(test, "failure", *explain(error))

    addFailure = addError

    def addSkip(self, test, reason):
        self.note(test, "skipped", str(reason))

    def addExpectedFailure(self, test, error):
        self.note(test, "skipped", "expected failure")

    def addUnexpectedSuccess(self, test):
        self.note(test, "failure", "Unexpected success")

    def addSubTest(self, test, subtest, error):
        if error is None:
            return self.note(test, "passed")
        message, trace = explain(error)
        self.note(test, "failure", "%s\nIn the subtest %s" % (message, subtest.id()[len(test.id()):].strip()), trace)

    def listen(self, result):
        def both(ours, theirs):
            def call(*args, **named):
                ours(*args, *named.values())
                return theirs(*args, **named)
            return call

        self.has_run = True
        # Tests that never ran would look removed, so the project's own choice is overridden.
        result.failfast = JOB["failFast"]
        if not hasattr(result, "ratchet_listens"):
            result.ratchet_listens = True
            for name in vars(Report):
                if re.match("add|startTest|stopTest", name) and hasattr(result, name):
                    setattr(result, name, both(getattr(self, name), getattr(result, name)))

    def write(self):
        def clean(text):
            return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]", "?", text)

        suite = ElementTree.Element("testsuite", name="pytest")
        for (holder, name), case in self.cases.items():
            if case["outcome"]:
                element = ElementTree.SubElement(
                    suite, "testcase", case["place"], classname=clean(holder), name=clean(name), time="%.3f" % case["time"]
                )
                if case["outcome"] != "passed":
                    ElementTree.SubElement(element, case["outcome"], message=clean(case["message"])).text = clean(case["trace"])
        ElementTree.ElementTree(suite).write(JOB["tests"], encoding="utf-8")

# Libraries that freeze time replace the clock in every module's globals, but not inside a tuple.
CLOCK = (time.perf_counter,)

def keep_selected(suite):
    suite._tests = [
        keep_selected(test) if isinstance(test, unittest.BaseTestSuite) else test
        for test in suite
        if isinstance(test, unittest.BaseTestSuite) or is_selected(place_of(test)[0])
    ]
    return suite

def attach(report):
    """The hooks rest while tests run, since a test may load and run tests of its own."""
    def around(owner, name):
        def install(hook):
            original = getattr(owner, name)
            setattr(owner, name, lambda *args, **named: (
                original(*args, **named) if report.is_running else hook(original, *args, **named)
            ))
        return install

    @around(unittest.TestLoader, "_match_path")
    def match(original, loader, name, path, pattern):
        return original(loader, name, path, pattern) and is_selected(path)

    @around(unittest.TestLoader, "loadTestsFromModule")
    def load(original, loader, module, *args, **named):
        suite = original(loader, module, *args, **named)
        note_places(module, [suite] if suite else [])
        return suite

    @around(unittest.TextTestRunner, "_makeResult")
    def make_result(original, runner):
        result = original(runner)
        report.listen(result)
        return result

    @around(unittest.TestSuite, "run")
    def run(original, suite, result, *args, **named):
        report.listen(result)
        report.planned = list(leaves(suite if SELECTED is None else keep_selected(suite)))
        report.is_running = True
        try:
            return original(suite, result, *args, **named)
        finally:
            report.is_running = False

def load_file(path):
    """Imports as pytest does, so a folder of tests needs no __init__.py."""
    top = os.path.dirname(path)
    while os.path.isfile(os.path.join(top, "__init__.py")) and top != os.path.dirname(top):
        top = os.path.dirname(top)
    if top not in sys.path:
        sys.path.insert(0, top)
    try:
        module = importlib.import_module(os.path.relpath(path, top)[:-3].replace(os.sep, "."))
        # Another folder has a file of the same name.
        if real(file_of(module)) != real(path):
            module = importlib.import_module(dotted(path))
        return unittest.defaultTestLoader.loadTestsFromModule(module)
    except (Exception, SystemExit) as error:
        return Unloaded(path, error)

def start(module=None, script=None, files=None, args=()):
    sys.argv[1:] = args
    sys.path[0] = os.path.dirname(real(script)) if script else ROOT
    if script:
        runpy.run_path(script, run_name="__main__")
    elif module:
        runpy.run_module(module, run_name="__main__", alter_sys=True)
    else:
        suite = unittest.TestSuite(map(load_file, filter(is_selected, files)))
        sys.exit(not unittest.TextTestRunner().run(suite).wasSuccessful())

def start_coverage(omit):
    import coverage
    config = coverage.Coverage().config
    has_sources = any(getattr(config, name, None) for name in ("source", "source_pkgs", "source_dirs", "run_include"))
    measuring = coverage.Coverage(
        data_file=os.path.join(os.path.dirname(__file__), ".coverage"),
        source=None if has_sources else [ROOT],
        omit=None if config.config_file else omit,
    )
    measuring.start()
    return measuring

def trace_test_files():
    """This is called before each test, and before its class is set up."""
    original = unittest.TestSuite._handleClassSetUp
    def traced(suite, test, result):
        note_test_file(real(place_of(test)[0]))
        return original(suite, test, result)
    unittest.TestSuite._handleClassSetUp = traced

def write_coverage(measuring):
    measuring.stop()
    os.chdir(ROOT)
    try:
        measuring.save()
        measuring.combine()
        measuring.json_report(outfile=JOB["coverage"]["report"], ignore_errors=True)
        if "reach" in JOB["coverage"]:
            write_reach(measuring.get_data(), JOB["coverage"]["reach"])
    except Exception as error:
        print("Coverage was not measured:", error, file=sys.stderr)

def main():
    report, process = Report(), os.getpid()
    attach(report)
    measuring = "coverage" in JOB and start_coverage(JOB["coverage"]["omit"])
    if measuring and "reach" in JOB["coverage"]:
        trace_test_files()
    try:
        start(**JOB["start"])
    except SystemExit as ending:
        # The files that were chosen may hold no test.
        if ending.code != 5 or SELECTED is None:
            raise
    finally:
        if report.has_run and os.getpid() == process:
            report.write()
            if measuring:
                write_coverage(measuring)

if __name__ == "__main__":
    main()
`,lo={unittest:[...Xe,"*/tests.py","test.py"],django:[...Xe,"*/tests.py","*/tests/*","*/migrations/*","*/manage.py"]},po=`
from importlib.util import find_spec
print("installed:", *[name for name in ("unittest", "django", "coverage") if getattr(find_spec(name), "origin", None)])
`;function Bt(e){const t=[...e],s=c=>t.splice(0,c.test(t[0]??"")?1:0),n=t[1]==="run"?s(/^(uv|poetry|pipenv|pdm|hatch)$/):[];for(;n.length>0&&/^(run$|--)/.test(t[0]??"");)n.push(...t.splice(0,1));const[o="python"]=s(/(^|[\\/])python[\d.]*(\.exe)?$/),r=[];for(;/^-([WX].*|[bBuO]+)$/.test(t[0]??"");)r.push(...t.splice(0,/^-[WX]$/.test(t[0]??"")?2:1));return{python:{launcher:n.length===0&&/^python3?$/.test(o)?[]:[...n,o],flags:r},rest:t}}function Ce(e){const{tool:t,command:s}=e;let n;return(0,E.q)({tool:t,
command:s,can:{select:"file"}},o=>fo(e,o,r=>n??=uo(e,r)))}async function fo(e,t,s){const{folder:n,supervision:o,only:r,affectedBy:i,failFast:c=!1}=t,l=i?await Wt(i,o.cwd,$t):r?.filter(G=>G.endsWith(".py"));if(l?.length===0)return null;const p=t.coverage!=="off",{python:f,hasCoverage:h}=await s(o),[g,y]=[(0,a.join)(n,"junit.xml"),(0,a.join)(n,"coverage.json")],C=t.wantsReach?(0,a.join)(n,"reach.jsonl"):void 0,L={start:await e.start(o.cwd),isDjango:e.tool==="django",selected:l,failFast:c,tests:g,coverage:p&&
h?{report:y,reach:C,omit:lo[e.tool]}:void 0},v=(0,a.join)(n,"quality_ratchet_reporter.py");return await(0,B.writeFile)(v,co),await(0,B.writeFile)((0,a.join)(n,"job.json"),JSON.stringify(L)),{...f,args:[...f.args,...e.python?.flags??[],v],env:{...f.env,PYTHONDONTWRITEBYTECODE:"1"},reports:[{tests:g,coverage:y,reach:C}],notices:p&&!h?["Coverage was not measured. To measure it: pip install coverage"]:[]}}async function uo({tool:e,python:t},s){const[n,...o]=t?.launcher??[];for await(const c of n?[{program:n,
args:o}]:Nt(s)){const l=await(0,j.kA)({...c,args:[...c.args,"-c",po]},s),p=/^installed: (.*)/m.exec(l?.tail??"")?.[1]?.split(" ")??[];if(n!==void 0||p.includes(e))return{python:c,hasCoverage:p.includes("coverage")}}const[r,i]=e==="django"?["Django","Django"]:["unittest","Python"];throw new Me.P_(`This looks like a ${r} project, but ${i} is not installed. Activate its virtual environment, install its requirements, or give the test command with --run.`)}const mo={id:"django",name:"Django",async open(e){
return await Pe(e)!=="django"?null:Ce({tool:"django",command:"python manage.py test",start:()=>({script:"manage.py",args:Kt([])})})},recognise(e,t,s){const{python:n,rest:o}=Bt(t),[r="",i,...c]=o;if((0,a.basename)(r)!=="manage.py"||i!=="test"||!/django/i.test((0,T.y)((0,a.resolve)(s,r))??""))return null;const l={script:r,args:Kt(c)};return Ce({tool:"django",command:e,python:n,start:()=>l})}};function Kt(e){const t=e.some(s=>s.startsWith("--parallel"));return["test","--noinput",...e,...t?["--paral\
lel=1"]:[]]}function ho(e){const{before:t,after:s}=e;if(!t?.text?.includes(">>>"))return;const n=s?.path===t.path?s.text:null,o=t.path.endsWith(".py")?n&&go(e,t.text,n):t.text;return o&&o!==n?o:void 0}function go({hunks:e},t,s){const[n,o]=[t.split(`
`),s.split(`
`)],[r,i]=[Ht(t,">>>"),Ht(s)];for(const{removed:c,added:l}of e.toReversed()){if(!Gt(c,r)||l.count>0&&!Gt(l,i))continue;const p=n.slice(c.start-1,c.start-1+c.count);o.splice(l.count>0?l.start-1:l.start,l.count,...p)}return o.join(`
`)}function Ht(e,t=""){let s=1;return e.split(/("""[^]*?"""|'''[^]*?''')/).flatMap((n,o)=>{const r=s;return s+=n.split(`
`).length-1,o%2===1&&n.includes(t)?[[r,s]]:[]})}function Gt({start:e,count:t},s){const n=t===0?e+1:e+t-1;return s.some(([o,r])=>o<=e&&n<=r)}const yo=/^(pyproject\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.txt)$/,_o=String.raw`
import os, shlex, site, subprocess, sys, sysconfig, venv
target, is_empty = sys.argv[1], sys.argv[2] == "empty"
venv.EnvBuilder(symlinks=os.name != "nt", clear=True).create(target)
programs = os.path.join(target, "Scripts" if os.name == "nt" else "bin")
python = os.path.join(programs, "python")
if is_empty:
    sys.exit(subprocess.call([python, "-m", "ensurepip", "--default-pip"]))

lib = "Lib" if os.name == "nt" else os.path.join("lib", "python%d.%d" % sys.version_info[:2])
below = site.getsitepackages() + ([site.getusersitepackages()] if site.ENABLE_USER_SITE else [])
with open(os.path.join(target, lib, "site-packages", "~quality-ratchet.pth"), "w") as file:
    file.writelines("import site; site.addsitedir(%a)\n" % folder for folder in below)

# A script names its interpreter, so each is started anew with the layer's.
scripts = sysconfig.get_path("scripts")
for name in os.listdir(scripts) if os.name != "nt" and os.path.isdir(scripts) else []:
    source, wrapper = os.path.join(scripts, name), os.path.join(programs, name)
    if os.path.lexists(wrapper) or not os.path.isfile(source) or not os.access(source, os.R_OK | os.X_OK):
        continue
    with open(source, "rb") as file:
        start = file.read(500)
    is_python = start.startswith(b"#!") and os.fsencode(os.path.dirname(sys.executable) + "/python") in start
    if is_python or sys.prefix != sys.base_prefix:
        with open(wrapper, "w") as file:
            file.write('#!/bin/sh\nexec %s "$@"\n' % " ".join(map(shlex.quote, [python] * is_python + [source])))
        os.chmod(wrapper, 0o755)
`;async function vo({root:e,dir:t,original:s,support:n,environments:o},r,i){if(o.length===0&&!(0,m.readdirSync)(t).some(g=>yo.test(g)))return{};const c=async(g,y,C)=>(await(0,j.kA)({program:g,args:["-B","-c",_o,y,C]},i))?.exitCode===0,l=g=>({VIRTUAL_ENV:g,UV_PROJECT_ENVIRONMENT:g,PATH:[(0,a.join)(g,Ve),i.env.PATH].join(a.delimiter)});for(const g of o)await c(Se((0,a.join)(s.root,g)),(0,a.join)(e,g),"layer");const p=(await Qe(i).next()).value,f=o.find(g=>(0,a.join)(s.root,g)===p);if(r!=="setup"&&
f)return r==="build"?l((0,a.join)(e,f)):{};if(r==="tests")return p?l(p):{};const h=f?(0,a.join)(e,f):(0,a.join)(n,"venv");for(const g of p?[Se(p)]:["python","python3"])if(await c(g,h,r==="setup"?"empty":"layer"))return l(h);return{PIP_REQUIRE_VIRTUALENV:"1",VIRTUAL_ENV:h}}const Eo=`
import json
from importlib.metadata import distributions
seen = set()
for found in distributions():
    name, origin = found.metadata["Name"], json.loads(found.read_text("direct_url.json") or "{}")
    if name not in seen and origin and not origin.get("dir_info", {}).get("editable"):
        print(name, origin["url"])
    seen.add(name)
`;async function Oo({original:e},t){const s=(await Qe(t).next()).value,n=s?Se(s):"python3";return[...((await(0,j.kA)({program:n,args:["-c",Eo]},t))?.tail??"").matchAll(/^(\S+) (file:\/\/\/\S+)$/gm)].find(([,,i=""])=>(0,x.UO)(e.root,(0,Et.fileURLToPath)(i))&&!/(?<!\/dist)\/[^/]+\.whl$/.test(i))?.[1]}const jo=/^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|.*)/gm;function To(e){return[...e.matchAll(jo)].flatMap(([,t="",s="",n=""])=>{const o=t&&`.${"/..".repeat(t.length-1)}`;return["",...n.split(
",").flatMap(i=>/[\w.]+/.exec(i)??[])].map(i=>[o,...s.split("."),...i.split(".")].filter(Boolean).join("/")).filter(Boolean)})}const Yt=/requirements[^/\\]*([/\\][^/\\]+)?\.txt$/,So={"uv.lock":"uv sync --frozen --inexact --all-extras --all-packages","poetry.lock":"poetry install --all-extras","pdm.lock":"pdm sync","Pipfile.lock":"pipenv sync --dev"};function wo(e,{dir:t}){for(const o of(0,O.tD)(t)){const[,r]=Object.entries(So).find(([i])=>(0,m.existsSync)((0,a.join)(o,i)))??[];if(r)return[{program:r,
cwd:o}]}const s=e.filter(o=>Yt.test(o)&&(0,m.existsSync)(o)&&xo(o));return s.length<e.length?[]:[{program:`python -m pip install ${s.map(o=>`-r ${D((0,x.yV)(t,o))}`).join(" ")}`,cwd:t}]}function xo(e){return((0,T.y)(e)??"").split(/\r?\n/).every(t=>/^\s*($|[#.-])|==|\.whl\b|@/.test(t))}const bo=`
import os, sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec, spec_from_file_location

def in_copy(path):
    real = os.path.realpath(path)
    def within(folder):
        return (real + os.sep).startswith(os.path.realpath(folder) + os.sep)
    installed = "site-packages" in real.split(os.sep) or within(os.path.dirname(os.__file__))
    if not os.path.isabs(path) or installed or within(COPY) or not within(ORIGINAL):
        return path
    return COPY + real[len(ORIGINAL):]

class Redirect:
    def __init__(self, finder):
        self.finder = finder

    def __getattr__(self, name):
        return getattr(self.finder, name)

    def find_spec(self, name, *args, **named):
        spec = self.finder.find_spec(name, *args, **named)
        if spec and spec.has_location and in_copy(spec.origin) != spec.origin:
            origin = in_copy(spec.origin)
            return spec_from_file_location(name, origin) if os.path.exists(origin) else None
        if spec and isinstance(spec.submodule_search_locations, list):
            spec.submodule_search_locations[:] = map(in_copy, spec.submodule_search_locations)
        return spec

def is_editable_hook(hook):
    return "editable" in (getattr(hook, "__module__", None) or "")

def redirected_path_hook(hook):
    return lambda entry: Redirect(hook(entry))

sys.path[:] = map(in_copy, sys.path)
sys.meta_path[:] = [Redirect(finder) if is_editable_hook(finder) else finder for finder in sys.meta_path]
# setuptools finds a package that has no __init__.py through a path hook.
sys.path_hooks[:] = [redirected_path_hook(hook) if is_editable_hook(hook) else hook for hook in sys.path_hooks]
sys.path_importer_cache.clear()

hidden = PathFinder.find_spec("sitecustomize", [entry for entry in sys.path if entry != os.path.dirname(__file__)])
if hidden:
    hidden.loader.exec_module(module_from_spec(hidden))
`;function Ro({root:e,original:t,support:s}){const n=(0,a.join)(s,"python");(0,m.mkdirSync)(n,{recursive:!0});const o=`ORIGINAL, COPY = ${JSON.stringify(t.root)}, ${JSON.stringify(e)}`;return(0,m.writeFileSync)((0,a.join)(n,"sitecustomize.py"),o+bo),n}const Ao="actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0",Jt=[{name:"ruff",command:"ruff check --no-fix --output-format json",files:/^\.?ruff\.toml$/,section:/^\[tool\.ruff\b/m},{name:"flake8",command:"flake8 --extend-exclud\
e .venv,venv",files:/^\.flake8$/,section:/^\[flake8\]/m},{name:"mypy",command:"mypy .",files:/^\.?mypy\.ini$/,section:/^\[(tool\.)?mypy\]/m},{name:"pyright",command:"pyright --outputjson",files:/^pyrightconfig\.json$/,section:/^\[tool\.pyright\]/m}],Po=["pyproject.toml","setup.cfg","tox.ini","mypy.ini",".mypy.ini"],Vt=/^(tests?|testing|dev|develop|development)$/,$o=["requirements.txt","{requirements[-_]{dev,test,tests},{dev,test,tests}[-_]requirements}.txt","requirements/{dev,test,tests}.txt"],zt=u.
NpB(u.g1P(u.YjP(),u.L5J()),{}),Co=u.Ikc({project:u.lqM(u.Ikc({"optional-dependencies":zt})),"build-system":u.lqM(u.L5J()),"dependency-groups":zt});function Io(e){const t=Po.map(n=>(0,T.y)((0,a.join)(e,n))??"").join(`
`),s=P(e,Jt.filter(R(Lt(e,process.env))),t);return s.mypy&&/^\[(tool\.)?mypy\](?:(?!^\[)[^])*^(files|packages|modules)\s*=/m.test(t)&&(s.mypy="mypy"),s}async function Mo(e,t,s){const n=[],o=new Set(s.some(l=>/\bpytest\b/.test(l))?["pytest"]:[]);for(const l of t){const p=(0,a.join)(e.dir,l),f=["package.json","go.mod"].some(y=>(0,m.existsSync)((0,a.join)(p,y))),h=["setup.py","pytest.ini","conftest.py","requirements.txt","manage.py"].some(y=>(0,m.existsSync)((0,a.join)(p,y))),g=await Pe(p);!(0,m.existsSync)(
(0,a.join)(p,"pyproject.toml"))&&!((h||!f)&&g)||(n.push(l),o.add(g??"pytest"))}if(n.length===0)return;const r=Jt.map(({name:l})=>l).filter(l=>s.some(p=>p.startsWith(l))),i=o.has("pytest")?["pytest","pytest-cov"]:["coverage"],c=(0,O.Ku)(e,".python-version");return{action:c?{uses:Ao,with:{"python-version-file":c}}:void 0,install:ko(e.dir,n,[...i,...r])}}function ko(e,t,s){const n=s.join(" ");if((0,m.existsSync)((0,a.join)(e,"uv.lock")))return["pipx install uv","uv sync --all-extras --all-packages",
`uv pip install ${n}`];if((0,m.existsSync)((0,a.join)(e,"poetry.lock")))return["pipx install poetry","poetry install --all-extras",`poetry run pip install ${n}`];const o=t.flatMap(i=>No(e,i));return[...o.some(i=>i.startsWith("--group"))?["python -m pip install --upgrade pip"]:[],[`python -m pip install ${n}`,...o].join(" ")]}function No(e,t){const s=y=>(0,T.y)((0,a.join)(e,t,y))??"",[n,o]=[s("setup.cfg"),s("setup.py")],r=Lo(s("pyproject.toml")),i=/^\[options\.extras_require\]([^]*?)(?=^\[|(?![^]))/m.
exec(n)?.[1]?.match(/^[\w-]+(?=\s*=)/gm),c=/extras_require[^]*/.exec(o)?.[0].match(/(?<=['"])[\w-]+(?=['"]\s*:)/g),l=[...Object.keys(r?.project?.["optional-dependencies"]??{}),...i??[],...c??[]],p=[...new Set(l.filter(y=>Vt.test(y)))].join(","),f=!!(r?.project??r?.["build-system"]??o),h=Object.keys(r?.["dependency-groups"]??{}).filter(y=>Vt.test(y)),g=t==="."?".":`./${t}`;return[...(0,de.AZ)($o,{cwd:(0,a.join)(e,t)}).sort().map(y=>`-r ${D(a.posix.join(t,y))}`),...f?[`-e ${D(p?`${g}[${p}]`:g)}`]:
[],...h.map(y=>`--group ${D(t==="."?y:`${t}/pyproject.toml:${y}`)}`)]}function Lo(e){try{return u.qgA(Co,(0,Je.qg)(e.trimStart()))}catch{return}}const Do={id:"python",manifests:["pyproject.toml","setup.py","setup.cfg","pytest.ini","tox.ini","manage.py"],source:/\.py$/,runners:[to,mo,{id:"unittest",name:"unittest",async open(e){return await Pe(e)!=="unittest"?null:Ce({tool:"unittest",command:"python -m unittest",start:async t=>({files:await Wn(t)})})},recognise(e,t){const{python:s,rest:n}=Bt(t),[
o,r,...i]=n;return o!=="-m"||r!=="unittest"?null:Ce({tool:"unittest",command:e,python:s,start:()=>({module:r,args:i})})}}],workspace:{packageFile:"pyproject.toml",readers:{"pyproject.toml":Fo}},toolFolders:Lt,installed:{variables:["PYTHONPATH","PYTEST_ADDOPTS","DJANGO_SETTINGS_MODULE"],programs:["python","python3","pytest"],packages:Hn},isInterpreted:!0,dependencyLists:[{file:/\b(uv|poetry|pdm|Pipfile)\.lock$/},{file:Yt},{file:/\bpyproject\.toml$/,part:/^\[.*dependenc.*\](\n(?!\[).*)*|^[\w-]*dependencies\s*=[^]*?\]$/gm},
{file:/\bsetup\.py$/,part:/\w+_requires?\s*=[^]*?[\]}],?$/gm},{file:/\bsetup\.cfg$/,part:/^(install_requires\b.*|\[options\.extras_require\])(\n(?!\[).*)*/gm}],installs:wo,prepareCopy:async(e,t,s)=>({PYTHONPATH:[Ro(e),s.env.PYTHONPATH].filter(Boolean).join(a.delimiter),PYTHONDONTWRITEBYTECODE:"1",UV_NO_SYNC:"1",UV_CACHE_DIR:(0,a.join)(e.sharedCaches,"uv"),PIP_CACHE_DIR:(0,a.join)(e.sharedCaches,"pip"),POETRY_CACHE_DIR:(0,a.join)(e.sharedCaches,"poetry"),...(0,O._8)(s.env,{HF_HOME:"huggingface",TORCH_HOME:"\
torch"}),...await vo(e,t,s)}),installedFromProject:Oo,compileError:/\b(SyntaxError|IndentationError)\b/,missingName:[/\bname '(\w+)' is not defined|cannot access local variable '(\w+)/,/\b(?:ImportError|ModuleNotFoundError)\b|unexpected keyword argument|missing \d+ required|takes (?:from )?\d+ .*positional argument/,/(?<!'NoneType' object )(?:has no attribute|does not have the attribute) ['"`](\w+)/],runnerSettings:[{file:/^\.?pytest\.(ini|toml)$/},{file:/^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
part:e=>e.match(/^\[.*pytest.*\](\n(?!\[).*)*/gm)?.join().trim()??""}],withOldTests:ho,importsIn:To,startsProcess:/\b(subprocess\w*|multiprocessing|ProcessPool\w*|pexpect|pytester|testdir|script_runner|xprocess|greenlet|gevent|settrace|os\.(system|popen|fork|exec\w+|spawn\w+))\b|\bexec\(/,linters:Io,toolchain:Mo};function Fo(e){const{project:t,tool:s,"dependency-groups":n}=(0,Je.qg)(e),{name:o,dependencies:r,"optional-dependencies":i}=(0,_.c_)(t),c=(0,_.c_)((0,_.c_)(s).uv),l=[r,c["dev-dependenci\
es"],...[i,n].flatMap(f=>Object.values((0,_.c_)(f)))],p=f=>(/[\w.-]+/.exec(f)?.[0]??"").toLowerCase().replace(/[-_.]+/g,"-");return{members:(0,_.Jp)(c.workspace),name:(0,_.QQ)(o).map(p)[0],needs:l.flatMap(_.QQ).map(p)}}var Uo=d(77439);const Wo=u.FsL(u.YjP(),u.qFJ(),u.Ikc({workspace_root:u.YjP(),packages:u.YOg(u.Ikc({name:u.YjP(),manifest_path:u.YjP(),targets:u.YOg(u.Ikc({name:u.YjP(),kind:u.YOg(u.YjP()),src_path:u.YjP(),doctest:u.lqM(u.zMY(),!1)}))}))}));async function Bo(e){let t="";const s=i=>(t+=
i,"");await(0,j.kA)({program:"cargo",args:["metadata","--no-deps","--format-version=1"],digestStdout:s},e);const n=u.xLC(Wo,t);if(!n.success)return[];const{packages:o,workspace_root:r}=n.output;return o.flatMap(({name:i,manifest_path:c,targets:l})=>l.map(({name:p,kind:[f=""],src_path:h,doctest:g})=>{const y=f==="test"?p:/^(bin|example|bench|custom-build)$/.test(f)?`${f}/${p}`:"";return{suite:y?`${i}::${y}`:i,name:p,source:h,manifest:c,workspace:r,hasDocTests:g}}))}function Ko(e,t,s){const n=new Map(
t.map(({suite:o,source:r})=>[o,r]));return e.map(o=>{const r=n.get(o.suite);if(!r)return o;const i=o.name.split("::").slice(0,-1),c=i.map((g,y)=>(0,a.join)((0,a.dirname)(r),...i.slice(0,y+1))).flatMap(g=>[`${g}.rs`,(0,a.join)(g,"mod.rs")]),p=(o.name.startsWith(Qt)?o.file:c.findLast(g=>(0,m.existsSync)(g)))??r,f=o.source&&(0,x.yV)(s,(0,a.resolve)(s,o.source.file)),h=o.source&&f&&!f.startsWith("../")?{...o.source,file:f}:void 0;return{...o,file:(0,x.yV)(s,p),source:h}})}const Qt="doc ",Ho=/^ +(?:Running (?:unittests )?.* \((.*)\)|Doc-tests (\S+))$/gm,
Go=/^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/gm,Yo=/^(.*?) - (.*?) ?\(line (\d+)\)$/;function Xt(e,t){const s=e.replaceAll(`\r
`,`
`),n=Jo(s),o=[...s.matchAll(Ho)].flatMap(({1:r="",2:i,index:c})=>{const l=i?t.find(({name:p,hasDocTests:f})=>f&&p.replaceAll("-","_")===i.replaceAll("-","_")):t.find(({source:p})=>p===n.get((0,a.basename)(r)));return l?[{target:l,index:c}]:[]});return o.length===0?null:o.flatMap(({target:r,index:i},c)=>Vo(s.slice(i,o[c+1]?.index),r))}function Jo(e){const t=e.match(/^\{"reason":"compiler-artifact".*"executable":".*\}$/gm)??[];return new Map(t.map(s=>{const{executable:n,target:o}=JSON.parse(s);return[
(0,a.basename)(n),o.src_path]}))}function Vo(e,t){const s=e.split(/^running \d+ tests?$/m).slice(1),n=new Map(s.flatMap(c=>[...zo(c,t)])),o=/^error: (doc)?test failed/m.test(e),r=/^test result: FAILED/m.test(e),i={suite:t.suite,name:"",wholeSuite:!0};if(o&&!r){const c=/^(thread .* has overflowed.*)|\((signal: .*|exit (?:status|code): .*)\)$/m.exec(e),l=`The test program ended early: ${c?.[1]??c?.[2]??"it failed"}`;return[...n.values(),{...i,outcome:"failed",crash:!0,message:l}]}return[...n.values()]}
function zo(e,{suite:t,workspace:s}){const[n=""]=e.split(/^(?:failures|successes):$/m),o=new Set(/^failures:\n((?: {4}.*\n)+)\ntest result: FAILED/m.exec(e)?.[1]?.trim().split(/\n +/)),r=e.split(/^---- (.+) stdout ----$/m),i=new Map;for(const[,c="",l=""]of n.matchAll(Go)){const p=o.has(c)||l==="FAILED"?"failed":l.startsWith("ignored")?"skipped":"passed",[,f,h="",g]=Yo.exec(c)??[],y=f?{suite:t,name:`${Qt}${h||(0,a.basename)(f)}`,outcome:p,file:(0,a.join)(s,f),line:Number(g)}:{suite:t,name:c,outcome:p};
if(p==="failed"){const C=(r[r.indexOf(c)+1]??"").split(/^(?:stack backtrace:|note: run with|failures:$)/m)[0]??"";(0,Uo.I)(y,"",C),y.source&&(y.source.file=(0,a.resolve)(s,y.source.file))}(/^(ok|FAILED|ignored)/.test(l)||/^test result: /m.test(e))&&i.set(c,y)}return i}function Qo(e){const t=e.matchAll(/^ +SKIP \[[^\]]*\] (?:\([^)]*\) )?(\S+) +(\S+)\r?$/gm);return[...new Map([...t].map(([,n="",o=""])=>[`${n} ${o}`,{suite:n,name:o}])).values()].map(n=>({...n,outcome:"skipped"}))}function Xo(e){const[
,t,s]=/^(error(?:\[E\d+\])?: .*?)\r?\n +--> (.*?)\r?$/m.exec(e)??[];return t&&`${t} (${s??""})`}const Ze="quality-ratchet",Zt={CARGO_TERM_COLOR:"never",CARGO_TERM_QUIET:"false",CARGO_LLVM_COV_SETUP:"no"},Zo="--message-format=json-render-diagnostics",qo={id:"cargo",name:"Cargo",open:e=>(0,m.existsSync)((0,a.join)(e,"Cargo.toml"))?qt("cargo test",[]):null,recognise:(e,[t,s,...n])=>t==="cargo"&&s==="test"?qt(e,n):null};function qt(e,t){const s=t.filter(n=>!/^(-q|--quiet|--no-fail-fast|--no-?capture)$/.
test(n));return(0,E.q)({tool:"cargo",command:e,can:{select:"none"}},n=>er(n,s))}async function er(e,t){const{folder:s,supervision:n,only:o,affectedBy:r}=e;if(r||o?.length===0)return null;const i=async(...U)=>(await(0,j.kA)({program:"cargo",args:U,env:Zt},n))?.exitCode===0,c=e.coverage!=="off",[l,p,f]=await Promise.all([Bo(n),t.length===0&&i("nextest","--version"),c&&i("llvm-cov","show-env")]),h=(0,a.join)(s,"junit.xml"),g=(0,a.join)(s,"lcov.info"),y=t.length===0&&nr(e)?["--workspace"]:t,C=["--ig\
nore-run-fail","--lcov",`--output-path=${g}`],L=f?["llvm-cov",p?"nextest":"test",...C]:[...p?["nextest","run"]:["test"],"--no-fail-fast"],v=l.some(({hasDocTests:U,manifest:ne})=>U&&(y.includes("--workspace")||ne===(0,a.join)(n.cwd,"Cargo.toml"))),G=(p||f)&&v&&!y.some(U=>sr.test(U)),k=[],re=U=>{const ne=k.push("")-1;return{program:`${["cargo",...U].map(D).join(" ")} 2>&1`,env:Zt,digestStdout:rr(we=>k[ne]=`${k[ne]??""}${we}`)}};return{...re([...L,...p?or(s,h):[Zo],...y]),next:G?re(["test","--doc",
"--no-fail-fast",...y]):void 0,reports:[{tests:h,coverage:g}],notices:c&&!f?[tr]:[],complete(U){const[ne="",we=""]=k,ts=p?U&&[...U,...Qo(ne)]:Xt(ne,l),ss=ts&&[...ts,...Xt(we,l)??[]];return{tests:ss&&Ko(ss,l,e.root),cause:Xo(ne)}}}}const tr="Coverage was not measured. To measure it: cargo install cargo-llvm-cov && rustup component add llvm-tools",sr=/^--(lib|bins?|tests?|examples?|bench(es)?|all-targets|doc)(=|$)/;function nr({supervision:e,isProject:t}){const s=(0,T.y)((0,a.join)(e.cwd,"Cargo.to\
ml"))??"";return!t&&/^\s*\[workspace[\].]/m.test(s)&&!/^\s*default-members\b/m.test(s)}function or(e,t){const s=(0,a.join)(e,"nextest.toml");return(0,m.writeFileSync)(s,`[profile.${Ze}.junit]
path = ${JSON.stringify(t)}
`),[`--tool-config-file=${Ze}:${s}`,`--profile=${Ze}`,"--status-level=skip","--no-tests=pass"]}function rr(e){let t="";return s=>{e(s);const n=(t+s).split(`
`);return t=n.pop()??"",n.map(o=>o.startsWith('{"reason":')?"":`${o}
`).join("")}}const ir={name:"clippy",command:"cargo clippy --workspace --all-targets --message-format=json",files:/^\.?clippy\.toml$/,section:/^\[(workspace\.)?lints\.clippy\]/m},ar={id:"rust",manifests:["Cargo.toml"],source:/\.rs$/,runners:[qo],workspace:{packageFile:"Cargo.toml",readers:{"Cargo.toml":lr}},installed:{variables:["RUSTFLAGS"],programs:["cargo-nextest","cargo-llvm-cov"]},dependencyLists:[{file:/\bCargo\.lock$/}],installs:(e,{sharedCaches:t})=>e.map(s=>({program:"cargo fetch",cwd:(0,a.
dirname)(s),lastingEnv:{CARGO_HOME:cr((0,a.join)(t,"cargo"))}})),prepareCopy:e=>({CARGO_TARGET_DIR:es(e)}),keptBetweenRuns:e=>[es(e)].filter(t=>(0,m.existsSync)((0,a.join)(t,"CACHEDIR.TAG"))),compileError:/\bcould not compile\b/,linters:e=>P(e,[ir].filter(R()),(0,T.y)((0,a.join)(e,"Cargo.toml"))??"")};function es({dir:e}){return(0,a.join)((0,O.tD)(e).findLast(t=>(0,m.existsSync)((0,a.join)(t,"Cargo.toml")))??e,"target")}function cr(e){const t=(0,a.join)(process.env.CARGO_HOME??(0,a.join)((0,kt.homedir)(),
".cargo"),"config.toml");return(0,m.mkdirSync)(e,{recursive:!0}),(0,m.existsSync)(t)&&(0,m.copyFileSync)(t,(0,a.join)(e,"config.toml")),e}function lr(e){const t=(0,Je.qg)(e),s=[t,...Object.values((0,_.c_)(t.target))].flatMap(r=>Object.entries((0,_.c_)(r))).flatMap(([r,i])=>r.endsWith("dependencies")?Object.entries((0,_.c_)(i)):[]),n=(0,_.Jp)(t.workspace),o=s.flatMap(([,r])=>(0,_.QQ)((0,_.c_)(r).path));return{members:t.workspace&&t.package?[".",...o,...n]:n,name:(0,_.QQ)((0,_.c_)(t.package).name)[0],
needs:s.map(([r,i])=>(0,_.QQ)((0,_.c_)(i).package)[0]??r)}}const pr=[Nn,J,Do,ar]}),34944:((ee,H,d)=>{d.d(H,{R:()=>R,s:()=>P});var m=d(31421),a=d.n(m),N=d(72769);const D=String.raw`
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
});`;let A,M=0;async function P(_){M++===0&&(A=O());try{return await _()}finally{--M===0&&(A?.end(),A=void 0)}}function R(_){const u=A;return u?(u.write(`+${JSON.stringify(_)}
`),()=>{"pid"in _&&(0,N.Ai)(_.pid),u.write(`-${JSON.stringify(_)}
`)}):()=>{}}function O(){const _=(0,m.spawn)(process.execPath,["--eval",D],{stdio:["pipe","ignore","ignore"],env:{PATH:process.env.PATH},detached:!0,windowsHide:!0});return _.on("error",()=>{}).unref(),_.stdin.on("error",()=>{})}}),81186:((ee,H,d)=>{d.d(H,{dw:()=>oe,eU:()=>b,kA:()=>te,ql:()=>Y,w$:()=>K});var m=d(73024),a=d.n(m),N=d(76760),D=d.n(N),A=d(57975),M=d.n(A),P=d(80546),R=d.n(P),O=d(11189),_=d.n(O),u=d(36069),x=d(34944),T=d(72769),j=d(58007);function E($){return $===null||[126,127,9009].
includes($)}const w=["SIGINT","SIGTERM","SIGHUP"],b=16e3,I=2e8,S=40,W=1e3;async function Y($,F){const{log:J,output:Z,printed:z,signal:B}=F;B?.throwIfAborted();const V=ie($,F),pe=V.pid===void 0?void 0:(0,x.R)({pid:V.pid});V.pid!==void 0&&F.onStart?.(V.pid);let ae="";const fe=(q,Ie=ce=>ce)=>{V[q]?.setEncoding("utf8").on("data",ce=>{z&&z[q].length<I&&(z[q]+=ce);const ge=Ie(ce);ae=(ae+ge).slice(-b),Z?.write(ge),J&&(0,m.appendFileSync)(J,ge)})};fe("stdout",$.digestStdout),fe("stderr");const _e=V.pid===
void 0?void 0:(0,j.U)(V.pid,F),ve=()=>{V.pid!==void 0&&(0,T.xN)(V.pid)},he=[],xe=q=>{he.push(q),ve()};V.once("exit",()=>{_e?.stop(),F.endsLeftovers&&V.pid!==void 0&&(0,T.Ai)(V.pid)}),B?.addEventListener("abort",ve);for(const q of w)process.on(q,xe);try{const q=await me(V,$.program);if(he[0])throw new u._n(`Stopped by ${he[0]}.`);return B?.throwIfAborted(),{exitCode:q,..._e?.seen,tail:K(ae)}}finally{pe?.(),_e?.stop(),B?.removeEventListener("abort",ve);for(const q of w)process.off(q,xe)}}function K($){
return(0,A.stripVTControlCharacters)($).trimEnd().split(/\r?\n/).slice(-S).join(`
`)}function te($,F){return Y($,{...F,output:null,log:void 0,printed:void 0}).catch(J=>{if(J instanceof u.P_&&!(J instanceof u._n))return null;throw J})}function ie({program:$,args:F,...J},{cwd:Z,sandbox:z,...B}){const V={...B.env,...J.env,...J.path&&le(J.path,B.env)},pe={cwd:Z,env:V,stdio:["ignore","pipe","pipe"],detached:process.platform!=="win32",windowsHide:!0};if(!z)return R()($,F??[],{...pe,shell:!F});if(F&&!_().sync($.includes("/")?(0,N.resolve)(Z,$):$,{path:V.PATH,nothrow:!0}))throw X($,"\
it was not found");const[ae="",...fe]=[...z(),...F?[$,...F]:["/bin/sh","-c",$]];return R()(ae,fe,{...pe,env:{...V,PERL_BADLANG:"0"}})}function X($,F){return new u.P_(`Could not start ${$} (${F}). Install it, or put it on PATH.`)}function oe($,F){const J=$.split(`
`).filter(B=>B.trim()&&!/^\s+at |^npm (error|ERR!).*(log|run found)/.test(B)),Z=J.filter(B=>!/^npm (error|ERR!)/.test(B)),z=F??Z.findLast(B=>/Error\b.*:|\berror( TS\d+)?:|not found/.test(B))??Z.at(-1)??J[0];return z?`: ${z.trim().slice(0,300)}`:"."}function le($,F){const J=Object.keys(F).find(Z=>Z.toUpperCase()==="PATH")??"PATH";return{[J]:[...$,F[J]].join(N.delimiter)}}function me($,F){return new Promise((J,Z)=>{$.once("error",z=>Z(X(F,z.message))),$.once("exit",()=>{setTimeout(()=>{$.stdout?.destroy(),
$.stderr?.destroy()},W).unref()}),$.once("close",J)})}}),72769:((ee,H,d)=>{d.d(H,{Ai:()=>P,Xf:()=>R,xN:()=>M,z8:()=>O});var m=d(31421),a=d.n(m),N=d(73024),D=d.n(N),A=d(58125);function M(j){if(process.platform==="win32"){(0,m.spawnSync)("taskkill",["/pid",String(j),"/T","/F"],{windowsHide:!0});return}for(const E of _(j).keys())T(-E),T(E)}function P(j){process.platform!=="win32"&&T(-j)}function R(j){const E=_(j);for(const w of(0,N.readdirSync)("/proc").map(Number)){if(!w||E.has(w))continue;const b=(0,A.
y)(`/proc/${w}/stat`)?.split(") ").at(-1)?.split(" ")[2];Number(b)===j&&T(w)}}function O(j,E){if(process.platform==="win32")return()=>{};const b=setInterval(()=>E([..._(j).values()].reduce((I,S)=>I+S,0)),process.platform==="linux"?50:250);return()=>clearInterval(b)}function _(j){const E=process.platform==="linux"?u:x(),w=new Map([[j,0]]);for(const b of w.keys()){const{bytes:I,children:S}=E(b);w.set(b,I);for(const W of S)w.set(W,0)}return w}function u(j){const E=b=>(0,N.readFileSync)(`/proc/${j}/${b}`,
"latin1"),w={bytes:0,children:[]};try{w.bytes=1024*Number(/^RssAnon:\s*(\d+)/m.exec(E("status"))?.[1]??0);for(const b of(0,N.readdirSync)(`/proc/${j}/task`))w.children.push(...(E(`task/${b}/children`).match(/\d+/g)??[]).map(Number))}catch{}return w}function x(){const{stdout:j,error:E}=(0,m.spawnSync)("ps",["-A","-o","pid=,ppid=,rss="],{encoding:"utf8"}),w=(E?[]:j.split(`
`)).map(b=>b.trim().split(/ +/).map(Number));return b=>({bytes:1024*(w.find(([I])=>I===b)?.[2]??0),children:w.flatMap(([I=0,S])=>S===b?I:[])})}function T(j){try{process.kill(j,"SIGKILL")}catch{}}}),33961:((ee,H,d)=>{d.d(H,{D:()=>T,t:()=>E});var m=d(77598),a=d.n(m),N=d(73024),D=d.n(N),A=d(76760),M=d.n(A),P=d(57075),R=d.n(P),O=d(81186),_=d(72769),u=d(58007);const x="QUALITY_RATCHET_ORDERS",T=process.platform==="linux",j=1e3;class E{isAlive=!0;orders;ended;pid=0;printed="";onPrint=()=>{};constructor(b,I,S){
this.orders=(0,A.join)(S,(0,m.randomUUID)());const W=new P.Writable({write:(K,te,ie)=>{this.printed=(this.printed+K.toString()).slice(-O.eU),this.onPrint(),ie()}}),Y={...I,output:W,timeoutMs:void 0,memoryLimit:void 0,endsLeftovers:!0};this.ended=(0,O.ql)({...b,env:{...b.env,[x]:this.orders}},{...Y,onStart:K=>this.pid=K}).finally(()=>this.isAlive=!1),this.ended.catch(()=>{})}async run(b,I){I&&this.send(I);const S=this.pid>0?(0,u.U)(this.pid,b):void 0,W=new Promise(Y=>{this.onPrint=()=>{const[,K]=/^ (\d+)\n/.
exec(this.printed.split(this.orders)[1]??"")??[];K&&Y(Number(K))}});try{const Y=await Promise.race([W,this.ended.then(K=>K.exitCode)]);return this.isAlive&&(0,_.Xf)(this.pid),{exitCode:Y,...S?.seen,tail:(0,O.w$)(this.printed.split(this.orders)[0]??"")}}finally{S?.stop()}}async close(){if(!this.isAlive)return;this.send(null);const b=setTimeout(()=>this.end(),j);await this.ended.catch(()=>{}),clearTimeout(b)}send(b){this.printed="",(0,N.writeFileSync)(`${this.orders}.new`,JSON.stringify(b)),(0,N.renameSync)(
`${this.orders}.new`,this.orders)}end(){this.isAlive&&this.pid>0&&(0,_.xN)(this.pid)}}}),58007:((ee,H,d)=>{d.d(H,{M:()=>a,U:()=>N});var m=d(72769);const a=2**31-1;function N(D,{timeoutMs:A,memoryLimit:M}){const P={},R=x=>{P.exceeded=x,(0,m.xN)(D)},O=x=>{P.peakBytes=Math.max(P.peakBytes??0,x),x>(M??1/0)&&R("memory")},_=A?setTimeout(R,Math.min(A,a),"time"):void 0,u=M?(0,m.z8)(D,O):void 0;return{seen:P,stop:()=>{clearTimeout(_),u?.()}}}}),77439:((ee,H,d)=>{d.d(H,{F:()=>I,I:()=>E});var m=d(32532),a=d(
90785),N=d(70603);const D=500,A=2e3,M=8192,P=/:(?<=\.\w{1,7}:)(?:line )?(\d+)/g,R=/^.*(?:\(| in )|^\s*at (?:async )?|^\s*❯ (?:\S+ )?/,O=/node_modules|-packages[\\/]|^node:|^<|[\\/]lib[\\/]python\d|[\\/](?:runtime|testing)[\\/]\w+\.go$/,_=/(?:^|\n)([^\n:]+\.py):(\d+): \w+$/,u=/^((?:AssertionError: )?assert .*)\n\s*[-+] [^]*/,x=/^thread .* panicked at (.+\.rs):(\d+):\d+:\n([^]*?)(?=\nstack backtrace:|\nnote: |$(?![^]))/m,T=S=>S.slice(Math.max(S.lastIndexOf("/"),S.lastIndexOf("\\"))+1),j=S=>(0,m.
Zb)(S).replaceAll(`\r
`,`
`).trim();function E(S,W,Y=W){const K=j(Y.slice(0,M)),[,te,ie,X]=K.includes("panicked")&&x.exec(K)||[],oe=X??j((W.trim()||Y).slice(0,M)),le=oe.slice(0,D).replace(/\n\s+at .*(?:\d|\))(?:\n[^]*)?$|[\ud800-\udbff]$/,""),me=(0,N.a)(oe.slice(0,A),K);le&&(S.message=(0,m.ht)((me?le.replace(u,"$1"):le).trimEnd())),Object.assign(S,me),te?S.source={file:(0,m.ht)(te),line:Number(ie)}:b(S,K);const[,$,F]=K.includes(".py:")&&_.exec(j(Y.slice(-300)))||[];$&&(S.source=w(S,$)||O.test($)?void 0:{file:(0,m.ht)($),
line:Number(F)})}function w({file:S},W){return S?T(W)===T(S):a.sX.test(W.slice(-80))}function b(S,W){let Y="";for(const{1:K,index:te}of W.matchAll(P)){const X=W.slice(W.lastIndexOf(`
`,te)+1,te).replace(R,"").trim();if(X===Y||O.test(X))continue;Y=X;const oe=X===T(X);if(w(S,X)){oe||(S.file??=(0,m.ht)(X)),S.line=Number(K);return}oe||(S.source??={file:(0,m.ht)(X),line:Number(K)})}}function I(S){const W=S.match(/^E {2,}.*/gm);return W?W.map(Y=>Y.slice(1).trim()).join(`
`):S}}),70603:((ee,H,d)=>{d.d(H,{a:()=>M,s:()=>P});var m=d(32532);const a=200,N=[/^\s*expected(?: [a-z]+)? *: +(?<expected>.+)\n\s*(?:received(?: [a-z]+)?|actual|but was|got) *: +(?<actual>.+)/im,/^\s*Obtained: (?<actual>.+)\n\s*Expected: (?<expected>.+)/m,/^\s*left: (?<actual>.+)\n\s*right: (?<expected>.+)/m,/^Expected:\n(?<expected>(?: {4}.*\n)+)Got:\n(?<actual>(?: {4}.*\n?)+)/m,/expected: ?<(?<expected>.*?)>(?: but was|\. Actual): ?<(?<actual>.*)>/i,/^(?:\w*Error: )?expected (?<actual>[^…\n]+?) to (?:be close to|be|(?:deeply |strictly )?equal) (?<expected>[^…\n]+?)(?: \/\/ .*|, received .*)?$/m,
/^(?:AssertionError: (?:\w+s differ: )?|Expected values to be strictly equal:\s+)(?!assert )(?<actual>.+?) !==? (?<expected>.+)$/m,/^Failed asserting that (?<actual>.+?) (?:is identical to|matches expected) (?<expected>.+)\.$/m,/(?:\bgot:?| =) (?<actual>.+?)[,;]? +(?:want(?:ed)?|expected):? (?<expected>.+)/,/\b(?:want(?:ed)?|expected):? (?<expected>.+?)[,;]? +(?:but )?got:? (?<actual>.+)/i],D=/^(?:AssertionError: )?assert ((?:'[^'\n]*'|"[^"\n]*"|[^'"\n])+?) (?:==|is(?! not)) (.+)$/m,A=/^\s*(?:- Expected.*\n\s*\+ Received.*|\+ actual - expected)$/m;
function M(u,x){const T=R(u)??O(u)??_(u)??_(x);return T&&P(T.expected,T.actual)}function P(u,x){if(u===void 0||x===void 0)return;const T=j=>{const E=(typeof j=="string"?j:JSON.stringify(j)).trim();return E.length>a?`${E.slice(0,a).replace(/[\ud800-\udbff]$/,"")}\u2026`:E};return{expected:(0,m.ht)(T(u)),actual:(0,m.ht)(T(x))}}function R(u){for(const x of N){const{expected:T,actual:j}=x.exec(u)?.groups??{};if(T&&j)return{expected:T,actual:j}}}function O(u){const[,x,T]=D.exec(u)??[];return!x||!T?void 0:
u.includes(`where ${T} = `)&&!u.includes(`where ${x} = `)?{expected:x,actual:T}:{expected:T,actual:x}}function _(u){const x=A.exec(u);if(!x)return;const[T=""]=u.slice(x.index+x[0].length).split(/\n\s*(?:at |❯ |\] \{)/,1),j=b=>T.split(`
`).flatMap(I=>I.startsWith(b)?I.slice(1).trim():[]).join(" ").replace(/,$/,""),[E,w]=[j("- "),j("+ ")];return E||w?{expected:E||"(nothing)",actual:w||"(nothing)"}:void 0}})};
