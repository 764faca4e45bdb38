export const id=3552,ids=[3552],modules={3632:((ee,K,d)=>{d.d(K,{K:()=>c});var m=d(88989);function c(j){return L(j).flatMap(C=>C.type==="Command"?[I(C)]:[]).filter(C=>C.length>0)}function L(j){const C=[],A=R=>{C.push(R),R.type!=="Command"&&R.type!=="Word"&&(0,m.dK)(R,A)};return A((0,m.qg)(j)),C}function I({prefix:j,name:C,args:A}){return[...j,...C?[C]:[],...A].flatMap(R=>{const P={start:R.pos,end:R.end};return R.type==="Word"?{text:R.value,...P}:R.type!=="Assignment"?[]:{text:R.value.type==="Wor\
d"?`${R.name}=${R.value.value}`:R.text,...P}})}}),80740:((ee,K,d)=>{d.d(K,{$M:()=>u,Ku:()=>E,_8:()=>v,iR:()=>T,rN:()=>P,tD:()=>R,wX:()=>_});var m=d(73024),c=d.n(m),L=d(48161),I=d.n(L),j=d(76760),C=d.n(j),A=d(75997);function R(O){const w=(0,j.dirname)(O);return w===O||(0,m.existsSync)((0,j.join)(O,".git"))?[O]:[O,...R(w)]}const P=["**/{node_modules,site-packages,venv,vendor,target}/**"];function E({root:O,dir:w},...$){const k=[w,O].flatMap(x=>$.map(W=>(0,j.join)(x,W))).find(m.existsSync);return k&&
(0,A.yV)(O,k)}function _(O){try{return(0,m.readdirSync)(O).filter(w=>!/^(\.|__pycache__$)/.test(w)).sort()}catch{return[]}}function u(O){const w=(0,m.existsSync)(O)?(0,m.statSync)(O):void 0;return w&&`${w.size} ${w.mtimeMs}`}function T(O){return O.XDG_CACHE_HOME||(0,j.join)((0,L.homedir)(),".cache")}function v(O,w){const $=Object.entries(w).map(([k,x])=>[k,(0,j.join)(T(O),x)]);return Object.fromEntries($.filter(([k,x])=>!O[k]&&(0,m.existsSync)(x)))}}),41395:((ee,K,d)=>{d.d(K,{q:()=>L,s:()=>I});var m=d(
81186),c=d(33961);function L(j,C){let A;return{...j,isLoaded:()=>A?.resident.isAlive===!0,close:async()=>A?.resident.close(),async run(R){const P=await C(R);if(!P)return null;const{reports:E,notices:_,complete:u,next:T,order:v}=P,{keepLoadedIn:O,supervision:w}=R,$=j.can.useThread&&R.inThread;if(v&&O)return A?.resident.isAlive&&A.inThread===$?{...await A.resident.run(w,v),reports:E,notices:_,complete:u}:(await A?.resident.close(),A={resident:new c.t(P,w,O),inThread:$},{...await A.resident.run(w),
reports:E,notices:_,complete:u});const k=await(0,m.ql)(P,R.supervision),x=T&&k.exitCode!==null?await(0,m.ql)(T,R.supervision):k;return{...x.exitCode===null||k.exitCode===0?x:k,reports:E,notices:_,complete:u}}}}function I(j){return L({command:j.command,can:{select:"none"}},()=>({...j,reports:[]}))}}),3552:((ee,K,d)=>{d.d(K,{S:()=>Hr});var m=d(73024),c=d(76760),L=d(58828);function I(e){return/^[\w=./:@-]+$/.test(e)?e:process.platform==="win32"?j(e):`'${e.replaceAll("'",String.raw`'\''`)}'`}function j(e){
return`"${e.replace(/\\+(?="|$)/g,"$&$&").replaceAll('"','""').replace(/%(?=([^%:]+)[%:])/g,(s,n)=>n in process.env?"%%cd:~,%":s)}"`}var C=d(11189),A=d.n(C);function R(e,t,s=""){const n=(0,m.readdirSync)(e),o=t.filter(({files:r,section:i})=>n.some(l=>r.test(l))||i?.test(s));return Object.fromEntries(o.map(({name:r,command:i})=>[r,i]))}function P(e=[]){const t=[...e,process.env.PATH].join(c.delimiter);return({command:s})=>A().sync(s.split(" ")[0]??"",{path:t,nothrow:!0})!==null}var E=d(80740),_=d(
21604),u=d(77934),T=d(75997),v=d(58125),O=d(81186),w=d(41395);const $={id:"go",name:"Go",open:e=>(0,m.existsSync)((0,c.join)(e,"go.mod"))?k("go test ./...",["./..."]):null,recognise(e,[t,...s]){const n=s[0]==="test"?1:0,[o,r]=/^--?C(?:=(.*))?$/s.exec(s[n]??"")??[],[i,...l]=o?s.toSpliced(n,r===void 0?2:1):s;return t==="go"&&i==="test"?k(e,l,o&&(r??s[n+1])):null}};function k(e,t,s){return(0,w.q)({tool:"go",command:e,can:{select:"file"}},n=>W(n,t,s))}async function x(e){if(!(0,E.tD)(e.cwd).some(s=>(0,m.
existsSync)((0,c.join)(s,"go.mod"))))return{};const t=await(0,O.kA)({program:"go",args:["env","GOFLAGS"]},e);return t?.exitCode===0?{GOFLAGS:`-count=1 ${t.tail}`.trim()}:{}}function W(e,t,s){const{folder:n,coverage:o,failFast:r,testsOnly:i}=e,l=(0,c.resolve)(e.supervision.cwd,s??""),a=t.includes("./...")?Y(t,e,l):t;if(!a)return null;const f=(0,c.join)(n,"go-test.jsonl"),p=(0,c.join)(n,"cover.out"),h=ce();return{program:"go",args:[...s===void 0?[]:["-C",s],"test","-json","-count=1",...o==="off"?[]:
[`-coverprofile=${p}`],...r?["-failfast"]:[],...i?["-vet=off"]:[],...a],env:{GOPROXY:"off"},digestStdout(g){return(0,m.appendFileSync)(f,g),h(g)},reports:[{tests:f,coverage:p}]}}function Y(e,{only:t,affectedBy:s},n){const o=(t??s)?.filter(a=>ne(G(a),n));if(!o)return e;if(o.length===0)return null;const r=new Set(o.map(a=>`./${(0,T.yV)(n,G(a))}`)),i=t?o.map(Q):[[]];return[...i.every(({length:a})=>a>0)?[`-run=^(${i.flat().join("|")})$`]:[],...e.flatMap(a=>a==="./..."?[...r]:a)]}function G(e){return(0,m.
statSync)(e).isDirectory()?e:(0,c.dirname)(e)}function ne(e,t){return!/(^|\/)([._]|(testdata|vendor)(\/|$))/.test((0,T.yV)(t,e))&&re(e)===re(t)&&(0,m.readdirSync)(e).some(s=>s.endsWith("_test.go"))}function re(e){return(0,E.tD)(e).find(t=>(0,m.existsSync)((0,c.join)(t,"go.mod")))}function Q(e){if(!e.endsWith("_test.go"))return[];const t=(0,v.y)(e)??"";return/^\s*func \(.*\) Test/m.test(t)?[]:t.match(/(?<=^\s*func )(?!TestMain\b)(Test|Example|Fuzz)[\p{L}\d_]*/gmu)??[]}const se=u.FsL(u.YjP(),u.qFJ(),
u.Ikc({Action:u.YjP(),Package:u.lqM(u.YjP(),""),Test:u.lqM(u.YjP()),Output:u.lqM(u.YjP(),"")}));function ce(){const e=new Map;let t="";const s=n=>{const o=u.xLC(se,n);if(!o.success)return`${n}
`;const{Action:r,Package:i,Test:l,Output:a}=o.output;if(l===void 0)return/^(PASS\n|FAIL\n|coverage: )/.test(a)?"":a;const f=`${i} ${l}`,p=e.get(f)??"";return r==="output"&&!a.startsWith("=== ")&&e.set(f,p+a),["pass","skip","fail"].includes(r)&&e.delete(f),r==="fail"?p:""};return n=>{const o=(t+n).split(`
`);return t=o.pop()??"",o.map(s).join("")}}function ge(e,t,s){const n={isMended:!1,leftOut:[]};for(const[,o="",r,i]of t.matchAll(/^\s*(\S+_test\.go):(\d+):\d+: (.*)/gm)){const l=s((0,c.basename)(o)),a=l?le(l.lines,Number(r)-1):null;n.isMended||=a!==null;const f=/^func ((?:Test|Example|Fuzz)\w*)/.exec(a??"")?.[1];f&&n.leftOut.push({suite:e.suite,name:f,outcome:"failed",file:l?.path,message:i})}return n}function le(e,t){if(!e[t]?.trim())return null;const s=i=>/^(func|var|const|type|import)\b/.test(
i),n=e.findLastIndex((i,l)=>l<=t&&s(i)),o=e[n];if(o===void 0)return null;const r=e.findIndex((i,l)=>l>t&&s(i));return o.startsWith("import")?e.fill("",t,t+1):e.fill("",n,r<0?e.length:r),o}const we="actions/setup-go@44694675825211faa026b3c33043df3e48a5fa00 # v6.0.0",$e={name:"vet",command:"go vet ./...",files:/^go\.mod$/},Me={packageFile:"go.mod",readers:{"go.mod":e=>({name:M(e,"module")[0],needs:M(e,"require")}),"go.work":e=>({members:M(e,"use")})}},Je={id:"go",manifests:["go.mod"],source:/\.go$/,
runners:[$],workspace:Me,async packageSuites(e){const s=((0,m.existsSync)((0,c.join)(e,"go.work"))?await(0,_.lS)(e,Me):[]).map(n=>({kind:"runner",runner:$.id,name:"test",folder:n}));return s.length>0?{suites:s}:null},commandEnv:x,installed:{variables:["GOFLAGS"],programs:["go"]},dependencyLists:[{file:/\bgo\.sum$/}],installs:(e,{sharedCaches:t})=>e.map(s=>({program:"go mod download",cwd:(0,c.dirname)(s),lastingEnv:{GOMODCACHE:(0,c.join)(t,"go-modules")}})),prepareCopy:({caches:e,sharedCaches:t})=>({
GOCACHE:(0,c.join)(t,"go-build"),GOLANGCI_LINT_CACHE:(0,c.join)(e,"golangci-lint"),STATICCHECK_CACHE:(0,c.join)(e,"staticcheck")}),compileError:/\[(build|setup) failed\]/,unitOf:e=>c.posix.dirname(e),parentsOf:({name:e,file:t=".go"})=>t.endsWith(".go")?(0,L.fY)(e):[],takeOutRejected:ge,linters:e=>R(e,[$e].filter(P())),toolchain(e,t){const s=t.filter(o=>(0,m.existsSync)((0,c.join)(e.dir,o,"go.mod"))),n=(0,E.Ku)(e,"go.work",...s.map(o=>c.posix.join(o,"go.mod")));if(!(s.length===0||!n))return{action:{
uses:we,with:{"go-version-file":n}},install:s.map(o=>o==="."?"go mod download":`go -C ${I(o)} mod download`)}}};function M(e,t){return[...e.replace(/\/\/.*/g,"").matchAll(new RegExp(`^\\s*${t}\\b\\s*(?:\\(([^)]*)\\)|(.*))`,"gm"))].flatMap(([,n,o=""])=>(n??o).match(/(?<=^\s*)("[^"]*"|\S+)/gm)??[]).map(n=>n.replaceAll('"',""))}var F=d(3632),D=d(51455),te=d(52792),X=d(40151);const V=/\.([cm]?[jt]sx?|vue|svelte)$/;function J(e){return Array.from(e.matchAll(/\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)['"]/g),
([,t=""])=>t)}const fe=/^(dist([.-]\w+)?|\.?build|libs?|out|\.?output|esm?|cjs|compiled)$/,ie=/^(\.|\.\/.*|node|import|require|module-sync|default)$/,pe=/\.[cm]?[jt]sx?$/,ue=/(^|[/._-])(e2e|cy|cypress|playwright|test-d|fixtures?)[/._]/,Se=/\b(__dirname|import\.meta|(exec|spawn|fork)\w*\s*[(`])/,je=/^(vite(st)?|jest)\.(config|workspace|shared)\./,ye=e=>(0,v.y)(e)??"";async function Z(e,t){for(const s of new Set(t))if(await(0,X.pi)(e,s))return!0;return!1}async function Ce({folder:e}){const t=ye((0,c.
join)(e,"package.json")),{exports:s,main:n}=JSON.parse(t),o=de(s??n).map(r=>/\.\w+$/.test(r)?r:`${r}/index.js`);return Z(e,o.filter(r=>pe.test(r)).map(r=>r.replace("*","x")))}function de(e){return typeof e=="string"?[e]:Object.entries(e??{}).flatMap(([t,s])=>Array.isArray(e)||ie.test(t)?de(s):[])}async function _e({name:e=""},t){const s=async(a,f)=>(await(0,D.readdir)(a)).filter(h=>f.test(h)).map(h=>ye((0,c.join)(a,h))),n=async a=>(await Promise.all(t.map(f=>s(f,a)))).flat().join(`
`),o=await n(je),r=/tsconfig-?paths|pathsToModuleNameMapper|nxViteTsPaths/i.test(o)?o+await n(/^tsconfig.*\.json$/):/\b(alias|moduleNameMapper)\b[^]*/.exec(o)?.[0]??"",i=/^@[^/]+\//.exec(e)?.[0];return[`${e}'`,`${e}"`,`${e}$`,...i?[`${i}*`,`${i}(`]:[]].some(a=>r.replaceAll("\\","").includes(a))}async function jn(e,t,s){const n=new Set(t.map(i=>(0,c.resolve)(e.folder,i))),o=new Set;for(const i of await(0,X.x6)(e.folder)){if(!pe.test(i)||!(0,te.hl)(i)||ue.test(i))continue;const l=ye((0,c.join)(e.folder,
i)),a=(0,c.dirname)((0,c.join)(e.folder,i));for(const f of J(l))f.startsWith(".")?o.add((0,c.resolve)(a,f)):`${f}/`.startsWith(`${e.name??""}/`)&&o.add(e.folder);for(const f of Tn(l))n.add((0,c.resolve)(f.startsWith("..")?a:e.folder,f))}const r=[];for(const i of s){const l=[...n,...o].flatMap(f=>xn(i,f)??[]),a=o.has(i.folder)&&!await _e(i,[e.folder]);(await Z(i.folder,l)||a&&await Ce(i))&&r.push(i)}return r}function Tn(e){return e.split(`
`).filter(t=>Se.test(t)).flatMap(t=>t.replace(/['"],\s*['"]/g,"/").match(/[\w.-]*(\/[\w.-]+)+/g)??[]).map(t=>t.replace(/^\/(?=\.\.)/,""))}function xn({folder:e},t){const[s,n=""]=t.slice(e.length).split(/[\\/]/);return t.startsWith(e)&&s===""&&fe.test(n)?`${n}/`:void 0}var bn=d(14006),ft=d.n(bn);const An=/^(\w+=.*|cross-env|env|dotenv|dotenvx|node|npx|pnpx|bunx|pnpm|yarn|bun|c8|nyc|time)$/s;function z(e,t){const s=e.findIndex(n=>t.test(n.replace(/^[^=]*[\\/]/,"")));return s===0||s>0&&An.test(e[0]??
"")?s+1:-1}function Ie(...e){return new RegExp(e.map(({source:t})=>t).join("|"))}const Rn=/^(npm|pnpm|yarn|bun)$/,Pn=/^(turbo|lerna|nx|lage|wsrun|ultra)$/,$n=/^(-r|--recursive|-ws|--workspaces|workspaces)$/,Mn=/^(--workspace|workspace|--filter|-F|--scope|--include|--projects)$/,Cn=/^--(exclude|ignore)$/,In=/^(-t|--targets?)$/;function ve(e){const t=z(e,Pn),s=t>=0?t:z(e,Rn);if(s<0)return null;const o=e.slice(s,e.includes("--",s)?e.indexOf("--",s):void 0).flatMap(a=>/^(-[^=]+)=(.*)$/s.exec(a)?.slice(
1)??a),r=a=>Mn.test(a)||a==="-w"&&e[s-1]==="npm",i={scripts:[],filters:[]};for(const[a,f]of o.entries()){const p=o[a-1]??"";r(p)?i.filters.push(f):Cn.test(p)?i.filters.push(`!${f}`):In.test(p)?i.scripts.push(...f.split(",")):f.startsWith("-")||i.scripts.push(f==="t"?"test":f)}const l=t>=0||i.filters.length>0||o.some(a=>$n.test(a));return i.scripts=i.scripts.filter(a=>/(^|[:_-])(tests?|unit|spec|e2e|coverage|vitest|jest)($|[:_-])/.test(a)&&!/lint|type|format/.test(a)),l&&i.scripts.length>0?i:null}
function kn({filters:e},{folder:t,name:s=""}){const n=r=>{const i=r.replace(/^!?(?:\{(.*)\}$)?/,"$1").replace(/^\.\/|\/$/g,"");if(i===""||i===".")return t===i;const l=ft()([i,`${i}/**`],{bash:!0,dot:!0,nonegate:!0});return[t,s,s.replace(/^@.*\//,"")].some(a=>l(a))},o=e.filter(r=>!r.startsWith("!"));return(o.length===0||o.some(r=>/\.\.\.|\[/.test(r)||n(r)))&&!e.some(r=>r.startsWith("!")&&n(r))}var Nn=d(98995),Te=d(36069),pt=d(40766);const ut=["npm","pnpm","yarn","bun"],Ln={npm:["package-lock.json",
"npm-shrinkwrap.json"],pnpm:["pnpm-lock.yaml"],yarn:["yarn.lock"],bun:["bun.lock","bun.lockb"]},Ve=u.NpB(u.g1P(u.YjP(),u.L5J()),{}),Dn=u.FsL(u.YjP(),u.qFJ(),u.Ikc({name:u.NpB(u.YjP(),""),version:u.lqM(u.L5J()),config:u.lqM(u.L5J()),engines:u.lqM(u.L5J()),bin:u.lqM(u.L5J()),workspaces:u.lqM(u.L5J()),scripts:Ve,dependencies:Ve,devDependencies:Ve,packageManager:u.NpB(u.YjP(),"")}));async function q(e){const t=(0,c.join)(e,"package.json");if(!(0,m.existsSync)(t))return null;const s=u.xLC(Dn,(0,pt.g)(
await(0,D.readFile)(t)));if(!s.success)throw new Te.P_(`${t} cannot be read (${s.issues[0].message}). Correct it.`);const{workspaces:n,scripts:o,dependencies:r,devDependencies:i,packageManager:l,...a}=s.output,f=mt(e),p=ut.find(b=>l.startsWith(`${b}@`))??f?.manager??"npm",h=b=>(f&&(0,v.y)((0,c.join)(f.folder,b)))??"",g=p==="yarn"&&(/^yarn@(?!1\.)/.test(l)||Ne({folder:e})||/^__metadata:/m.test(h("yarn.lock"))),y=p==="pnpm"&&/^lockfileVersion: '?(5\.4|6\.)/.test(h("pnpm-lock.yaml"));return{folder:e,
name:a.name,manager:p,hasModernYarn:g,skipsPreAndPost:g||y,variables:Object.fromEntries(dt("npm_package",{...a,json:t})),hasWorkspaces:n!==void 0,scripts:Object.fromEntries(Object.entries(o).filter(Fn)),dependencies:Object.keys({...r,...i})}}function dt(e,t){return t===void 0?[]:t===null||t===!1?[[e,""]]:typeof t!="object"?[[e,typeof t=="string"?t:JSON.stringify(t)]]:Object.entries(t).flatMap(([s,n])=>dt(`${e}_${s}`,n))}function Fn(e){return typeof e[1]=="string"&&e[1].trim()!==""&&!e[1].includes(
"Error: no test specified")}function mt(e){for(const t of(0,E.tD)(e)){const s=ut.findLast(n=>Ln[n].some(o=>(0,m.existsSync)((0,c.join)(t,o))));if(s)return{folder:t,manager:s}}}function ke(e){return(0,E.tD)(e).map(t=>(0,c.join)(t,"node_modules",".bin"))}function Ne({folder:e}){return(0,E.tD)(e).some(t=>(0,m.existsSync)((0,c.join)(t,".pnp.cjs")))}function ht(e,t){return Ne(e)?`yarn exec ${t}`:t}function gt(e,t){return Ne(e)?e.dependencies.includes(t):yt(e,t)!==void 0}function Un(e,t){const s=yt(e,
t);return s&&/"version":\s*"([\w.+-]+)"/.exec((0,v.y)(s)??"")?.[1]}function yt({folder:e},t){return((0,Nn.createRequire)((0,c.join)(e,"package.json")).resolve.paths(t)??[]).map(n=>(0,c.join)(n,t,"package.json")).find(m.existsSync)}function _t({manager:e},t){return`${e} ${e==="npm"?"install":"add"} -D ${t}`}const Le={npm_config_yes:"false",COREPACK_ENABLE_NETWORK:"0"};function xe({manager:e},t,s=[]){const n=t==="test"&&e!=="bun"?[t]:["run",t],o=e==="npm"&&s.length>0?["--"]:[];return{command:[e,...n].
join(" "),program:e,args:[...e==="pnpm"?["run",t]:n,...o,...s],env:Le}}var vt=d(49370);const ze=/^(build|compile|bundle)([:_-]|$)/,Bn=u.FsL(u.Ikc({target:u.YjP(),dependencies:u.lqM(u.zMY()),projects:u.lqM(u.L5J())}),u.pdi(({target:e,dependencies:t,projects:s="self"})=>t||s!=="self"?`^${e}`:e)),Et=u.NpB(u.YOg(u.NpB(u.KCZ([u.YjP(),Bn]),"")),[]),Qe=u.NpB(u.g1P(u.YjP(),u.NpB(u.Ikc({dependsOn:Et,outputs:Et}),{dependsOn:[],outputs:[]})),{}),Wn=u.Ikc({tasks:Qe,pipeline:Qe,targetDefaults:Qe});async function Hn({
folder:e,dependencies:t}){const s=[["turbo",["turbo.json","turbo.jsonc"],Xe],["nx",["nx.json"],Xe],["lerna",["nx.json"],Xe],["lage",["lage.config.js","lage.config.cjs","lage.config.mjs"],Kn]];for(const[n,o,r]of s){const i=o.map(l=>(0,c.join)(e,l)).find(m.existsSync);if(i&&t.includes(n))return{runner:n,tasks:r((0,pt.g)(await(0,D.readFile)(i)))}}}function Xe(e){const t=u.xLC(Wn,(0,vt.qg)(e));return Object.values(t.success?t.output:{}).flatMap(s=>Object.entries(s)).map(([s,{dependsOn:n,outputs:o}])=>({
name:s,dependsOn:n,hasOutputs:o.length>0}))}function Kn(e){return[...e.matchAll(/([\w@/#:-]+)['"]?\s*:\s*(?:\{[^{}]*?dependsOn['"]?\s*:\s*)?\[([^\]]*)\]/g)].map(([,s="",n=""])=>({name:s,dependsOn:n.match(/[\w@/#:^-]+/g)??[]}))}function me(e){return e.replace(/^.*[#^]/,"")}function Gn({tasks:e},t){const s=new Set(t);for(const n of s){if(ze.test(me(n)))continue;const o=e.flatMap(({name:r,dependsOn:i})=>me(r)===me(n)?i:[]);for(const r of o)s.add(n.startsWith("^")?`^${me(r)}`:r)}return[...s].filter(
n=>ze.test(me(n)))}const Yn=/^(tsc|tsgo|tsup|tsdown|unbuild|rollup|rolldown|esbuild|webpack|babel|swc|ncc|tshy|microbundle|bunchee|pkgroll|make)$/,Ot=/^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?)$/,wt=/^(turbo|nx|lerna|lage|wsrun|ultra|vite|next|nuxt|astro|gulp|grunt)$/,Jn=/^(turbo|nx|lerna|lage|workspaces?|-[brwFC]|-ws|--(build|recursive|filter|workspaces?|prefix)(=.*)?)$/,St=" ";async function Vn(e,{members:t=[],run:s}={}){const n=await q((0,c.resolve)(e));if(!n)return;const o=s?{...n,scripts:{
...n.scripts,[St]:s}}:n,r=t.filter(N=>N!==".").map(N=>q((0,c.join)(o.folder,N))),i=(await Promise.all(r)).filter(N=>N!==null),l={root:o,members:i,graph:await Hn(o)},a=De(o,s?St:"test"),f=s?[]:a.filter(ve),p=a.filter(N=>!f.includes(N)),h=p.some(N=>ve(N)&&z(N,wt)>=0),g=!s&&f.length===0&&i.length>1&&i.every(({scripts:N})=>N.test);if(h||!g&&p.some(Tt))return;const y=[...new Set(["test",...f.flatMap(N=>ve(N)?.scripts??[])])],b=new Map;f.length===0&&!g&&(p.length>0||i.length===0)&&b.set(o,p);for(const N of i){
const ae=y.flatMap(B=>De(N,B));ae.length>0&&b.set(N,ae)}const S=[...l.graph&&!s?Gn(l.graph,y):[],...f.flatMap(N=>N.flatMap(ae=>ae.split(/[,=]/))).filter(jt)],H=Qn(l,[...b.keys()],S)??await Xn(l,b);return H&&qn(l,H)}const jt=e=>ze.test(e);function De(e,t,s=new Set){if(!Object.hasOwn(e.scripts,t)||s.has(t))return[];s.add(t);const n=(0,F.K)(e.scripts[t]??"").map(o=>o.map(({text:r})=>r));return[...e.skipsPreAndPost?[]:De(e,`pre${t}`,s),...n.flatMap(o=>{const i=z(o,Ot)>=0&&!ve(o)?Object.keys(e.scripts).
filter(l=>zn(o,l)):[];return[o,...i.flatMap(l=>De(e,l,s))]})]}function zn(e,t){return e.some(s=>s===t||/:\*+$/.test(s)&&t.startsWith(s.replace(/\*+$/,"")))}function Tt(e){if(z(e,Yn)>=0)return!e.some(n=>/^--(noEmit|emitDeclarationOnly)$/i.test(n));const t=Math.max(z(e,Ot),z(e,wt));return e[0]==="node"&&e.some(n=>/(^|\/)build\.[cm]?[jt]s$/.test(n))||t>=0&&e.slice(t).some(jt)}function be(e,t,s=new Set){return e.flatMap(({dependencies:n})=>t.flatMap(o=>!n.includes(o.name??"")||s.has(o)?[]:(s.add(o),
[...be([o],t,s),o])))}function Qn({members:e,graph:t},s,n){const o=[...new Set(n.map(me))],r=n.every(f=>f.startsWith("^")),i=e.filter(({name:f})=>n.some(p=>p.startsWith(`${f??""}#`))),l=[...i,...n.some(f=>!/[#^]/.test(f))?s:[]],a=[...new Set([...be([...s,...i],e),...l])].filter(f=>t?.runner==="nx"||o.some(p=>Object.hasOwn(f.scripts,p)));return o.length>0&&a.length>0?{scripts:o,packages:a,onlyDependencies:r}:void 0}async function Xn({root:e,members:t},s){const n=new Set;for(const l of be([e,...t],
t))await Ce(l)&&n.add(l);const o=new Set;for(const[l,a]of s){const f=a.filter(Tt);if(f.flat().some(h=>Jn.test(h)))continue;for(const h of be(l===e?[e,...t]:[l],t))n.has(h)&&!await _e(h,[l.folder,e.folder])&&o.add(h);const p=a.flatMap(Zn);for(const h of await jn(l,p,[e,...t]))(h!==l||f.length===0)&&o.add(h)}const r=[...new Set([...be([...o],t),...o])],i=["build","compile","bundle"].find(l=>[e,...o].some(({scripts:a})=>Object.hasOwn(a,l)));if(!(o.size===0||!i))return{scripts:[i],packages:r.filter(
l=>o.has(l)||Object.hasOwn(l.scripts,i)),onlyDependencies:[...o].every(l=>n.has(l))}}function Zn(e){return z(e,/^(rm|rimraf|del|shx|mkdir)$/)>=0?[]:e.filter((t,s)=>s>0&&!/^(-x|--.*(exclude|ignore|dir|out).*)$/i.test(e[s-1]??""))}const Ze=(e,t)=>`${e} "${t}"`;function qn({root:e,members:t,graph:s},{scripts:n,packages:o,onlyDependencies:r}){const i=S=>n.some(H=>Object.hasOwn(S.scripts,H)),l=t.flatMap(S=>i(S)&&!o.includes(S)&&S.name||[]),a=(r?["*^..."]:l.map(S=>`!${S}`)).map(S=>Ze("--filter",S)),f=(...S)=>S.
join(" "),p=S=>n.map(S).join(" && "),h=s?.tasks.filter(({name:S})=>n.includes(me(S)))??[],g=o.every(S=>S!==e&&i(S));if(s?.runner==="nx"&&(h.length>0||!i(e)))return f("nx run-many -t",n.join(),...l.length>0?[Ze("--exclude",l.join())]:[]);if(s?.runner==="turbo"&&g&&h.length>0)return f("turbo run",...n,...a,...h.every(({hasOutputs:S})=>S)?[]:["--force"]);if(s?.runner==="lerna"&&g)return p(S=>f("lerna run",S,...l.map(H=>Ze("--ignore",H))));if(s?.runner==="lage"&&g&&h.length>0)return f("lage",...n);const{
manager:y}=e;return n.every(S=>Object.hasOwn(e.scripts,S))&&(!g||l.length===0)?p(S=>`${y} run ${S}`):y==="pnpm"?p(S=>f("pnpm -r",...a,"run",S)):o.flatMap(({name:S="",scripts:H})=>n.filter(N=>Object.hasOwn(H,N)).map(N=>es[y](S,N))).join(" && ")||void 0}const es={npm:(e,t)=>`npm run ${t} -w ${e}`,yarn:(e,t)=>`yarn workspace ${e} run ${t}`,bun:(e,t)=>`bun run --filter ${e} ${t}`},ts=String.raw`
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
`,ns=String.raw`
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
`,ss=/^(-[beiou]|--no-.*|--(bail|ci|coverage|collectCoverage|watch|watchAll|runInBand|verbose|silent|colors?|forceExit|detectOpenHandles|passWithNoTests|logHeapUsage|json|cache|expand|noStackTrace|randomize|updateSnapshot|runTestsByPath))$/,os=/^--(\w*[pP]rojects|roots|\w*[rR]eporters|\w+Patterns|setupFiles\w*|testMatch|testRegex|module(Paths|Directories|FileExtensions))$/,rs={id:"jest",bareCommand:"jest",flagsFirst:!1,argumentsAt(e){const t=z(e,/^(react-scripts|react-app-rewired|craco)$/);return e[t]===
"test"?t+1:z(e,/^jest(\.js)?$/)},valuesOf:e=>ss.test(e)?0:os.test(e)?1/0:1,chooser:e=>t=>{try{return new RegExp(e.replace(/^\.\//,""),"i").test(`/${t}`)}catch{return!0}},isUsedBy:e=>e.dependencies.includes("jest"),adapt(e,{args:t,patterns:s},n){const{folder:o,caches:r,coverage:i,only:l,affectedBy:a,failFast:f}=n;if(a&&(s.length>0||t.some(S=>S.startsWith("--testPathPattern"))))return null;const p=a??l,h=(0,c.join)(o,"jest.json"),g=(0,c.join)(o,"reporter.cjs");f&&(0,m.writeFileSync)(g,ts);const y=(0,c.
join)(o,"reach.cjs"),b=n.wantsReach&&i==="on"&&!is(e,t);b&&(0,m.writeFileSync)(y,ns);const U={on:["--coverage","--coverageReporters=lcovonly",`--coverageDirectory=${o}`],off:["--coverage=false"],"as-it-is":[]};return{add:["--watchAll=false",...f?["--bail=true","--reporters=default",`--reporters=${g}`]:["--bail=false","--json",`--outputFile=${h}`],...b?["--reporters=default",`--reporters=${y}`]:[],"--testLocationInResults",...r&&!t.some(S=>/^--cache-?directory/i.test(S))?[`--cacheDirectory=${(0,c.
join)(r,"jest")}`]:[],...U[i],...p?["--passWithNoTests",a?"--findRelatedTests":"--runTestsByPath"]:[]],drop:{switches:/^(--watch|--watchAll|--json|--bail|-b)$/,options:Ie(/^--outputFile$/,...i==="on"?[/^--coverage(D|-d)irectory$/]:[])},files:p,reports:{tests:h,coverage:(0,c.join)(o,"lcov.info"),reach:(0,c.join)(o,"reach.jsonl")},notices:[]}}};function is({folder:e},t){const n=(0,E.wX)(e).filter(o=>/^(package\.json$|jest\.config\.)/.test(o)).map(o=>(0,v.y)((0,c.join)(e,o))).join(`
`);return t.some(o=>/^(-c|--config)\b/.test(o))||/\breporters\b|\.\.\.\w|['"]\.\.\//.test(n)}const xt=["c8","nyc"],bt=/^(-[ot]|--reports?-dir|--temp-dir(ectory)?)$/,as=/^(-s|--silent)$/,cs=/^(-[as]|--(silent|all|instrument|check-coverage|100))$/;function ls(e,t,s){const{folder:n,coverage:o}=s,r=t.findIndex(At);if(o==="as-it-is"||o==="off"&&r<0)return{notices:[]};const i=(0,c.join)(n,"coverage/lcov.info"),l=`--temp-directory=${(0,c.join)(n,"raw-coverage")}`,a=[`--report-dir=${(0,c.join)(n,"covera\
ge")}`,l];if(r<0){const h=xt.filter(b=>gt(e,b)),g=h.find(b=>e.dependencies.includes(b))??h[0];if(!g)return{notices:[`Coverage was not measured. To measure it: ${_t(e,"c8")}`]};const y=[g,"--reporter=lcovonly","--check-coverage=false",...a];return{head:{at:t.findIndex(b=>!/^\w+=/.test(b)),add:y},report:i,notices:[]}}if(o==="on"){const h=!fs(e),g=["--reporter=lcovonly",...h?a:[]],y={switches:as,options:h?bt:void 0};return{head:{at:r+1,add:g,drop:y},report:i,notices:[]}}const p=Rt(t[r]??"")==="nyc"?
["--instrument=false","--all=false","--silent=true"]:["--reporter=none","--all=false"];return{head:{at:r+1,add:[...p,"--check-coverage=false",...a],drop:{switches:cs,options:bt}},notices:[]}}function At(e){return xt.includes(Rt(e))}function Rt(e){return e.replace(/^.*[\\/]|\.js$/g,"")}function fs({scripts:e}){return Object.entries(e).some(([t,s])=>/^(post)?test(:|$)/.test(t)&&/\b(nyc|c8) (report|check-coverage)\b/.test(s))}function ps(e){return`const settings = ${JSON.stringify(e)};${us}`}const us=String.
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
`,ds=/^(-[fgjnORrstu]|--(config|package|opts|extension|file|globals?|ignore|exclude|f?grep|jobs|node-option|reporter(-options?)?|require|import|(experimental-)?loader|retries|slow|spec|timeouts?|ui|watch-(files|ignore)))$/,ms={id:"mocha",bareCommand:"mocha",flagsFirst:!1,argumentsAt:e=>z(e,/^(_|ts-)?mocha(\.js)?$/),valuesOf:e=>ds.test(e)?1:0,chooser:()=>()=>!0,isUsedBy:e=>e.dependencies.includes("mocha"),adapt(e,{head:t},s){const{folder:n,only:o,affectedBy:r,failFast:i=!1}=s;if(r)return null;const l=(0,c.
join)(n,"plugin.cjs"),a=(0,c.join)(n,"mocha.json");(0,m.writeFileSync)(l,ps({report:a,only:o,failFast:i}));const{report:f,...p}=ls(e,t,s);return{add:[`--require=${l}`],drop:{switches:/^(--watch|-w)$/,options:/^--watch-(files|ignore)$/},reports:{tests:a,coverage:f},...p}}};var Pt=d(73136),he=d(73382);function hs(e){return`const settings = ${JSON.stringify(e)};${gs}`}const gs=String.raw`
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
    // Each is true or a reason, and the reason may be empty.
    const [skip, todo] = [data.skip, data.todo].map((mark) => mark !== undefined && mark !== false);
    const failed = type === 'test:fail' && !todo;
    if (failed) file.status = 'failed';

    if (data.nesting === 0 && resolve(data.name) === name) {
      if (failed) file.message = errors.get(name) ?? 'The test file did not run to its end.';
    } else if (data.details?.type !== 'suite' || skip || (failed && error?.failureType !== 'subtestsFailed')) {
      const ancestorTitles = titles.slice(0, data.nesting);
      file.assertionResults.push({
        ancestorTitles,
        title: data.name,
        fullName: [...ancestorTitles, data.name].join(' '),
        status: skip || todo ? 'pending' : failed ? 'failed' : 'passed',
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
`,ys=["**/{*.test,*-test,*_test,test-*,test}.{js,cjs,mjs}","test/**/*.{js,cjs,mjs}"],_s=20,vs=["--experimental-test-coverage","--disable-warning=MaxListenersExceededWarning"],Es=/^(-[rC]|--(import|require|(experimental-)?loader|conditions|env-file.*|tsconfig|disable-warning|watch-path|test-(concurrency|timeout|shard|isolation|global-setup|reporter.*|coverage-.*|.*-pattern)))$/,Os={id:"node",bareCommand:"node --test",flagsFirst:!0,argumentsAt:e=>e.includes("--test")?z(e,/^(node|tsx)$/):-1,valuesOf:e=>Es.
test(e)?1:0,chooser(e,t){if(/[$`]/.test(e))return()=>!0;const s=new Set((0,he.AZ)(e,{cwd:t,ignore:E.rN}));return n=>s.has(n)},async isUsedBy({folder:e}){return(await(0,he.TI)(ys,{cwd:e,absolute:!0,deep:4,ignore:E.rN})).slice(0,_s).some(s=>/['"]node:test['"]/.test((0,v.y)(s)??""))},adapt(e,t,{folder:s,coverage:n,only:o,affectedBy:r,failFast:i=!1}){if(r)return null;const l=(0,c.join)(s,"reporter.mjs"),a=(0,c.join)(s,"tests.json"),f=(0,c.join)(s,"lcov.info");return(0,m.writeFileSync)(l,hs({file:a,failFast:i})),
{add:[...qe("spec","stdout"),...qe((0,Pt.pathToFileURL)(l).href,"stderr"),...n==="on"?[...vs,...qe("lcov",f)]:[]],drop:{switches:n==="off"?/^--(watch|experimental-test-coverage)$/:/^--watch$/,options:Ie(/^--(test-reporter(-destination)?|watch-path)$/,...n==="off"?[/^--test-coverage-/]:[])},files:o?.some(p=>/[[\]{}()*?!]/.test(p))?void 0:o,reports:{tests:a,coverage:f},notices:[]}}};function qe(e,t){return[`--test-reporter=${e}`,`--test-reporter-destination=${t}`]}var Ee=d(48161);async function et(e,t){
const s={stdout:"",stderr:""};try{const{exitCode:n}=await(0,O.ql)(e,{...t,output:null,log:void 0,printed:s});return{exitCode:n,stdout:s.stdout}}catch(n){if(n instanceof Te.P_&&!(n instanceof Te._n))return null;throw n}}const ws=/node.?(options|version)|script.?shell|shell.?emulator|(ignore|post).?scripts|node.?linker\W+pnp/i,Ss=/(?:\$\{?|%|env\.)(npm_\w+)/g,Fe=["node","-p","JSON.stringify(process.env)"],js={npm:["exec","--call",Fe.map(I).join(" ")],pnpm:["exec",...Fe],yarn:["--silent","exec","--",
...Fe],bun:["run",...Fe]},Ts=/^(npm_config_(call|argv)|npm_command|npm_lifecycle_\w+|YARN_SILENT|SHLVL|_)$/,$t=new Map;async function Mt(e,t,{supervision:s,folder:n}){const o={...Le,npm_lifecycle_event:t.trim()||"test"};if(e.hasModernYarn)return{runsPreAndPost:!1,launch:f=>({program:"yarn",args:["exec",f],env:o})};const r={...o,...e.variables,INIT_CWD:e.folder,npm_lifecycle_script:e.scripts[t]??""},i=await As(e,r,s),l={...i?.variables,...r},a=i?.shell??(e.manager==="bun"?xs(s.env):void 0);return{
runsPreAndPost:i?.runsPreAndPost??!e.skipsPreAndPost,launch(f){return i?.emulatesShell?bs(e,f,n,l):{...a?{program:a,args:["-c",f]}:{program:f},env:l,path:"PATH"in l?void 0:ke(e.folder)}}}}function xs({PATH:e}){return process.platform==="win32"?void 0:A().sync("bash",{path:e,nothrow:!0})??void 0}function bs(e,t,s,n){const o=(0,c.join)(s,"script"),r=n.npm_lifecycle_event??"",i={[r]:`cd ${I(e.folder)} && ${t}`},l={...(0,_.c_)(JSON.parse((0,v.y)((0,c.join)(e.folder,"package.json"))??"{}")),scripts:i};
return(0,m.mkdirSync)(o,{recursive:!0}),(0,m.writeFileSync)((0,c.join)(o,"package.json"),JSON.stringify(l)),{program:"pnpm",args:["--dir",o,"--config.shell-emulator=true","run",r],env:n,path:ke(e.folder)}}async function As(e,t,s){const{env:n}=s,o=[...Rs(e,n).map(a=>(0,v.y)(a)??""),...Object.keys(n).filter(a=>/^(p?npm_config|yarn)_/i.test(a))],r=[...Object.values(e.scripts).join(`
`).matchAll(Ss)];if(!o.some(a=>ws.test(a))&&r.every(([,a=""])=>a in t))return;const i=JSON.stringify([e.folder,e.manager,e.variables,o,n]),l=$t.get(i)??await Ps(e,s);return l&&$t.set(i,l),l}function Rs({folder:e},t){const s=[(0,c.join)(t.XDG_CONFIG_HOME||(0,c.join)((0,Ee.homedir)(),".config"),"pnpm"),(0,c.join)((0,Ee.homedir)(),"Library/Preferences/pnpm"),(0,c.join)((0,Ee.homedir)(),"AppData/Local/pnpm/config")];return[...[...(0,E.tD)(e),(0,Ee.homedir)()].flatMap(n=>[".npmrc",".yarnrc","pnpm-wor\
kspace.yaml"].map(o=>(0,c.join)(n,o))),...s.flatMap(n=>[(0,c.join)(n,"rc"),(0,c.join)(n,"config.yaml")]),...Object.entries(t).flatMap(([n,o=""])=>/^npm_config_(user|global)config$/i.test(n)?o:[]),(0,c.join)((0,c.dirname)(process.execPath),"../etc/npmrc")]}async function Ps({manager:e},t){const s=async a=>{const f=await et({program:e,args:a,env:Le},t),[p=""]=f?.stdout.match(/^\{(".*\}$|$[^]*?^\})/gm)?.slice(-1)??[];try{return(0,_.c_)(JSON.parse(p))}catch{return}},n=await s(js[e]);if(!n)return;const o=Object.
entries(n).filter(([a,f])=>f!==t.env[a]&&!Ts.test(a)),r=Object.fromEntries(o.map(([a,f])=>[a,String(f)]));if(e!=="pnpm"){const a=e==="npm"&&Ct(n,"ignore_scripts")==="true";return{variables:r,shell:It(Ct(n,"script_shell")),runsPreAndPost:!a}}const i=Object.entries(await s(["config","list","--json"])??{});for(const[a,f]of i)/^[a-z][\w-]*$/i.test(a)&&(typeof f=="string"||typeof f=="boolean"||typeof f=="number")&&(r[`npm_config_${a.replace(/-|(?=[A-Z])/g,"_").toLowerCase()}`]=String(f));const l=r.npm_config_enable_pre_post_scripts;
return{variables:r,shell:It(r.npm_config_script_shell),emulatesShell:r.npm_config_shell_emulator==="true",runsPreAndPost:l===void 0?void 0:l==="true"}}function Ct(e,t){return e[`npm_config_${t}`]??e[`NPM_CONFIG_${t.toUpperCase()}`]}function It(e){return typeof e=="string"&&!/^$|\bcmd(\.exe)?$/i.test(e)?e:void 0}const kt="cd .",$s=/^(eslint|prettier|biome|oxlint|xo|standard|stylelint|knip|tsd|publint|attw)$/,Ms=/^(test:)?(lint|format|fmt|prettier|type-?check)(:|$)|^test:types$/;function Oe(e,t,s=[]){
const{scripts:n}=t.project,o=n[e];if(o===void 0||s.includes(e))return null;const i=(0,F.K)(o).flatMap(g=>Ds(o,g,t,[...s,e])??Fs(g,t,[...s,e])??(t.leavesOut?.(g.map(({text:y})=>y))?{replacements:[Ae(g)]}:ks(o,g,t)??[]));if(i.length===0)return null;const l=g=>t.withoutLinters?(0,F.K)(g).filter(Is).map(Ae):[],[a="",f=""]=t.withoutPreAndPost?[]:[n[`pre${e}`],n[`post${e}`]],p=[tt(a,l(a)),tt(o,[...i.flatMap(({replacements:g})=>g),...l(o)]),tt(f,l(f))],h=i.length===1&&[a,o,f].flatMap(l).length===0;return{
line:p.filter(Boolean).map(Cs).join(" && "),appendable:h?i[0]?.appendable:void 0}}function Cs(e){return`(${e}${e.includes(" #")?`
`:""})`}function tt(e,t){let s="",n=0;for(const{start:o,end:r,text:i}of t.toSorted((l,a)=>l.start-a.start))o<n||(s+=e.slice(n,o)+i,n=r);return s+e.slice(n)}function Ae(e){return{start:e[0]?.start??0,end:e.at(-1)?.end??0,text:kt}}function Is(e){const t=e.map(({text:n})=>n);return z(t,/^(vue-)?tsc$/)>=0&&t.includes("--noEmit")||z(t,$s)>=0||Ms.test(nt(e)[0]?.text??"")}function ks(e,t,s){const n=t.map(B=>B.text),o=s.tools.find(B=>B.argumentsAt(n)>=0);if(!o)return null;const r=o.argumentsAt(n),i=t.slice(
r),l=Ls(i,o),a=l.slice(0,1).filter(({text:B})=>o.subcommands?.includes(B)),f=l.slice(a.length),p=s.adapt({tool:o,head:n.slice(0,r),args:n.slice(r),patterns:f.map(({text:B})=>B)});if(!p)return{replacements:[Ae(t)]};const{add:h,files:g=[],head:y}=p,b=[...Lt(i,p.drop),...y?.drop?Lt(t.slice(y.at,r-1),y.drop):[],...p.files?f:[],...p.subcommand?a:[]],U=B=>t.at(B)?.end??e.length,S=(B,oe)=>({start:B,end:B,text:oe.map(Pe=>` ${I(Pe)}`).join("")}),H=n.indexOf("--",r),N=U(o.flagsFirst?r-1:H<0?-1:H-1),ae=!o.
flagsFirst&&!p.subcommand&&!y&&b.length===0;return{replacements:[...y?[Ns(t[y.at],y.add)]:[],S(U(r-1),p.subcommand?[p.subcommand]:[]),S(N,h),S(U(-1),g),...b.map(B=>({...B,text:""}))],appendable:ae&&N===e.trimEnd().length?[...h,...g]:void 0}}function Ns(e,t){const s=e?.start??0;return{start:s,end:s,text:t.map(n=>`${I(n)} `).join("")}}const Nt=/^(true|false|\d+)$/;function Ls(e,t){let s=0;return e.filter(({text:n})=>n.startsWith("-")?(s=n.includes("=")||n==="--"?0:t.valuesOf(n),!1):s--<=0&&!Nt.test(
n))}function Lt(e,{switches:t,options:s}){return e.filter(({text:n},o)=>{const r=n.replace(/=.*/s,""),i=e[o-1]?.text??"";return!n.startsWith("-")&&(s?.test(i)||t.test(i)&&Nt.test(n))||t.test(r)||s?.test(r)})}function nt([e,...t]){return!e||!/^(npm|pnpm|yarn|bun)$/.test(e.text)?[]:t.filter(({text:s},n)=>!(n<3&&/^(run|run-script|-s|--)$/.test(s)))}function Ds(e,t,s,n){const o=t.findIndex((H,N)=>nt(t.slice(N)).length>0),r=t.slice(0,Math.max(0,o)),[i,...l]=nt(t.slice(r.length)),{project:a}=s,f=i&&a.
scripts[i.text],p=l.some(({text:H})=>/^(-[wrF]|-ws|--workspaces?|--prefix|--recursive|--filter)(=|$)/.test(H));if(!i||!f||p)return null;const h=r.some(({text:H})=>At(H))&&!/^\s*\w+=|[;&|\n]/.test(f);if(r.length>0&&!h)return null;const g=({start:H,end:N})=>e.slice(H,N),y=[...r.map(g),f,...l.map(g)].join(" "),b={...a.scripts,[i.text]:y},U=s.withoutPreAndPost&&t[r.length]?.text===a.manager,S=Oe(i.text,{...s,withoutPreAndPost:U,project:{...a,scripts:b}},n);return S&&{replacements:[{...Ae(t),text:`(${S.
line})`}]}}function Fs(e,t,s){const n=e.map(({text:h})=>h),o=z(n,/^(run-[sp]|npm-run-all2?)$/);if(o<0||n.some(h=>/^(-[a-z]*r[a-z]*|--race)$|\s/.test(h)))return null;const{manager:r,scripts:i}=t.project,l=n.slice(o).flatMap(h=>Us(h,Object.keys(i))),a=[...new Set(l)].map(h=>`${r} run ${I(h)}`).join(" && "),f=`${s.join(" ")} `,p=Oe(f,{...t,project:{...t.project,scripts:{...i,[f]:a}}},s);return p&&{replacements:[{...Ae(e),text:p.line}]}}function Us(e,t){if(!e)return[];const s=o=>o.replace(/[:/]/g,r=>r===
":"?"/":":"),n=ft()(s(e),{dot:!0,nonegate:!0,strictSlashes:!0});return t.filter(o=>n(s(o)))}const Bs=String.raw`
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
`,Ws=String.raw`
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
`,Hs=["bench","list","init","typecheck"],Ks=/^(-[uw]|--no-.*|--(run|watch|ui|update|coverage|silent|globals|dom|typecheck|isolate|passWithNoTests|allowOnly|logHeapUsage|hideSkippedTests|.*\.(enabled|only|headless)))$/,Gs={id:"vitest",bareCommand:"vitest",flagsFirst:!1,subcommands:["run","watch","dev","related"],argumentsAt(e){const t=z(e,/^vitest(\.mjs)?$/);return Hs.includes(e[t]??"")?-1:t},valuesOf:e=>Ks.test(e)?0:1,chooser:e=>t=>t.toLowerCase().includes(e.replace(/^\.\/?/,"").toLowerCase()),isUsedBy:e=>e.
dependencies.includes("vitest"),adapt(e,{args:t,patterns:s},n){const{folder:o,only:r,affectedBy:i,failFast:l,inThread:a}=n;if(i&&s.length>0)return null;const f=i??r,p=(0,c.join)(o,"vitest.json"),h=Vs(e,t,n),[g,y]=[(0,c.join)(o,"reach.mjs"),(0,c.join)(o,"reach.jsonl")];n.wantsReach&&(0,m.writeFileSync)(g,`const REACH_FILE = ${JSON.stringify(y)};${Bs}`);const b=n.keepLoadedIn&&(0,c.join)(o,"resident.mjs");return b&&(0,m.writeFileSync)(b,Ws),{order:b?{files:r??s,bail:l?1:0,report:p}:void 0,add:[...n.
wantsReach?[`--reporter=${g}`]:[],...b?[`--reporter=${b}`]:[],"--run",`--bail=${l?1:0}`,"--reporter=default","--reporter=json",...f&&!t.some(U=>U.startsWith("--passWithNoTests"))?["--passWithNoTests=true"]:[],...a&&!t.some(U=>U.startsWith("--pool"))?["--pool=threads"]:[],`--outputFile.json=${p}`,...h?.add??[]],drop:{switches:Ie(/^(--run|--watch|-w|--ui)$/,...h?[Ys]:[]),options:Ie(/^--(bail|reporter|outputFile(\.\w+)?)$/,...h?[Js]:[])},files:f,subcommand:i&&"related",reports:{tests:p,coverage:(0,c.
join)(o,"coverage/lcov.info"),reach:y},notices:h?.notices??[]}}},Ys=/^--(no-)?coverage(\.(enabled|reportOnFailure|thresholds\.autoUpdate))?$/,Js=/^--coverage\.(reporter|reportsDirectory)$/;function Vs(e,t,{folder:s,coverage:n}){if(n==="as-it-is")return null;const o=["--coverage.enabled=false"];if(n==="off")return{add:o,notices:[]};const r=["v8","istanbul"].find(a=>gt(e,`@vitest/coverage-${a}`));if(!r){const a=Un(e,"vitest"),f=_t(e,`@vitest/coverage-v8${a?`@${a}`:""}`);return{add:o,notices:[`Cove\
rage was not measured. To measure it: ${f}`]}}const i=t.some(a=>a.startsWith("--coverage.provider"));return{add:["--coverage.enabled","--coverage.reportOnFailure","--coverage.reporter=lcovonly",`--coverage.reportsDirectory=${(0,c.join)(s,"coverage")}`,"--coverage.thresholds.autoUpdate=false",...r==="istanbul"&&!i?["--coverage.provider=istanbul"]:[]],notices:[]}}const st=[Gs,rs,ms,Os],ot=" ",zs={id:"javascript",name:"Vitest, Jest, Mocha, node --test",async open(e){const t=await q(e);if(!t)return null;
const s=Ue(t,"test");if(s)return s;for(const n of st)if(await n.isUsedBy(t))return Dt(t,n.bareCommand);return null},async recognise(e,t,s){const n=await q(s).catch(()=>null);return n&&Dt(n,e)}},Qs={testCall:/^(npm|pnpm|yarn) (run )?test$|^bun run test$/,async namesIn(e){const t=await q(e);return t&&Object.keys(t.scripts)},async open(e,t,{runsTests:s,withoutHandOver:n,withoutLinters:o}){const r=await q(e);return r?.scripts[t]?(s?Ue(r,t,n):null)??(n?Xs(r,t,o):(0,w.s)(xe(r,t))):null}};function Dt(e,t){
const[,s,n=""]=/^(npm|pnpm|yarn)(?: run)? (\S+)$/.exec(t)??[];if(s===e.manager&&Object.hasOwn(e.scripts,n))return Ue(e,n);const o=Ue({...e,scripts:{...e.scripts,[ot]:t}},ot);return o&&{...o,command:t,viaTestScript:!1}}function Ue(e,t,s=!1){const[n]=Ut(e,t).tools;return n?(0,w.q)({tool:n.id,command:xe(e,t).command,can:{select:"file",useThread:n.id==="vitest"},viaTestScript:!0},o=>Zs(e,t,o,s)):null}const Ft=e=>ve(e)!==null;function Xs(e,t,s){const n=xe(e,t);return(0,w.q)({command:n.command,can:{select:"\
none"}},async o=>{const r=await Mt(e,t,o),i=Oe(t,{project:e,tools:[],adapt:()=>null,leavesOut:Ft,withoutLinters:s,withoutPreAndPost:!r.runsPreAndPost});return{...i?r.launch(i.line):n,reports:[]}})}function Ut(e,t){const s=[],n=[],o=Oe(t,{project:e,tools:st,withoutPreAndPost:e.hasModernYarn,adapt({tool:r}){return s.push(r),null},leavesOut(r){const i=ve(r);return i&&n.push(i),i!==null}});return{tools:s,handOvers:n,doesMore:s.length>0||/\w/.test(o?.line.replaceAll(kt,"")??"")}}async function Zs(e,t,s,n){
const o=await Mt(e,t,s),r=[],i=h=>{const g=s.only&&qs(h,s.only,e);if(g?.length===0)return null;const y=(0,c.join)(s.folder,String(r.length));(0,m.mkdirSync)(y,{recursive:!0});const b=h.tool.adapt(e,h,{...s,folder:y,only:g});return b&&r.push(b),b},l={withoutPreAndPost:!o.runsPreAndPost,withoutLinters:s.testsOnly,leavesOut:n?Ft:void 0},{line:a="",appendable:f}=Oe(t,{project:e,tools:st,adapt:i,...l})??{};return r.length===0?null:{...t!==ot&&f&&!s.repeated?xe(e,t,f):o.launch(a),order:(0,F.K)(a).length===
1?r[0]?.order:void 0,reports:r.map(({reports:h})=>h),notices:[...new Set(r.flatMap(({notices:h})=>h))]}}function qs({tool:e,patterns:t},s,{folder:n}){const o=t.map(i=>e.chooser(i,n)),r=i=>o.length===0||o.some(l=>l((0,T.yV)(n,i)));return s.filter(i=>V.test(i)&&r(i))}const eo={npm:"npm ci --no-audit --no-fund",pnpm:"pnpm install --frozen-lockfile",yarn:"yarn install --frozen-lockfile",bun:"bun install --frozen-lockfile"};function to(e,{sharedCaches:t}){const s=e.flatMap(o=>mt((0,c.dirname)(o))??[]),
n={YARN_GLOBAL_FOLDER:(0,c.join)(t,"yarn-global")};return[...new Map(s.map(({folder:o,manager:r})=>[o,r]))].map(([o,r])=>({program:eo[r],cwd:o,replaces:"node_modules",env:{npm_config_store_dir:(0,c.join)(t,"pnpm-store"),pnpm_config_store_dir:(0,c.join)(t,"pnpm-store"),BUN_INSTALL_CACHE_DIR:(0,c.join)(t,"bun"),...!(0,m.existsSync)((0,c.join)(o,".yarnrc.yml"))&&{YARN_CACHE_FOLDER:(0,c.join)(t,"yarn")}},lastingEnv:r==="yarn"?n:void 0}))}const no=[{file:/^((vitest|jest)\.(config|workspace|projects)\b.*|\.mocharc.*)$/},
{file:/^vite\.config\./,part:e=>/\btest\s*:[^]*/.exec(e)?.[0]??""},{file:/^package\.json$/,part:e=>JSON.stringify(Wt(e)),withOldPart(e,t){const[s,n]=[Bt(e),Wt(t)];return JSON.stringify({...s,...n,scripts:{...s.scripts,...n.scripts}})}}];function Bt(e){try{return{...JSON.parse(e)}}catch{return{}}}function Wt(e){const{scripts:t,jest:s,mocha:n}=Bt(e),o=Object.entries(t??{}).filter(([r])=>/^test(:|$)/.test(r));return{scripts:Object.fromEntries(o),jest:s,mocha:n}}const so=6e4;async function Ht(e,t){const s=e.
dependencies.includes("vue-tsc")?"vue-tsc":"tsc",n=(0,c.join)(t,"tsconfig.json"),o=[];for(const f of oo(n))await Jt(e,s,f.path)&&o.push(f);const r=f=>(0,T.yV)(e.folder,f),i=f=>ht(e,`${s} ${f} --pretty false`);if(o.some(({path:f,references:p})=>p.some(h=>f!==n||(0,c.dirname)(h)!==t)))return{[Kt(r(n))]:i(`--build ${I(r(n))} --force`)};const a=o.map(({path:f})=>r(f));return Object.fromEntries(a.map(f=>[Kt(f),i(f==="tsconfig.json"?"--noEmit":`--noEmit --project ${I(f)}`)]))}function Kt(e){return e===
"tsconfig.json"?"typecheck":`typecheck (${(0,c.basename)(e)==="tsconfig.json"?(0,c.dirname)(e):e})`}function oo(e){const t=new Set([e]),s=[];for(const n of t){if(!(0,m.existsSync)(n))continue;const{references:o}=Yt(n),r=(Array.isArray(o)?o:[]).flatMap(i=>(0,_.QQ)((0,_.c_)(i).path)).map(i=>Gt((0,c.resolve)((0,c.dirname)(n),i)));s.push({path:n,references:r});for(const i of r)t.add(i)}return s}function Gt(e){return e.endsWith(".json")?e:(0,c.join)(e,"tsconfig.json")}function Yt(e){return(0,_.c_)((0,vt.
qg)((0,v.y)(e)??""))}async function Jt(e,t,s){const{files:n,include:o,extends:r}=Yt(s),i=Array.isArray(n)&&n.length+(0,_.QQ)(o).length===0;if(i&&r===void 0)return!1;const l=ht(e,`${t} --listFilesOnly --pretty false --project ${I(s)}`),a=await et({program:l,env:Le,path:ke(e.folder)},{cwd:e.folder,env:process.env,output:null,timeoutMs:so}),f=a?.stdout.split(/\r?\n/)??[],p=g=>(0,m.existsSync)(g)&&!/\/(node_modules|\.yarn)\//.test(`/${(0,T.yV)(e.folder,g)}`);if(f.some(p))return!0;const h=f.some(g=>/\berror TS1800[23]\b/.
test(g));return!(a?.exitCode===0||h||i)}async function Vt(e,t){const s=await q(t);if(!s)return!1;const n=[];Oe(" ",{project:{...s,scripts:{...s.scripts," ":e}},tools:[],adapt:()=>null,leavesOut:o=>n.push(o)>0});for(const o of n){const r=z(o,/^(vue-)?tsc$/);if(r<0)return!1;const i=o.slice(r),l=i.findIndex(f=>/^(-p|--project)$/.test(f));if(i.some(f=>/^(-b|--build)$|\.[cm]?tsx?$/.test(f)))return!1;const a=Gt((0,c.resolve)(t,l<0?".":i[l+1]??"."));if(await Jt(s,(0,c.basename)(o[r-1]??""),a))return!1}
return n.length>0}const Be={packageFile:"package.json",readers:{"package.json"(e){const{name:t,workspaces:s,...n}=(0,_.c_)(JSON.parse(e)),o=Object.entries(n).filter(([r])=>/^(dev|peer|optional)?dependencies$/i.test(r));return{members:(0,_.QQ)(Array.isArray(s)?s:(0,_.c_)(s).packages),name:(0,_.QQ)(t)[0],needs:o.flatMap(([,r])=>Object.keys((0,_.c_)(r)))}},async"pnpm-workspace.yaml"(e){const{parseYaml:t}=await Promise.all([d.e(8815),d.e(5044)]).then(d.bind(d,45044));return{members:(0,_.QQ)((0,_.c_)(
t(e)).packages)}}}},ro=/^(vite(st)?\.(config|workspace|projects)|jest\.config)\./;async function io(e){const t=await q(e),s=(0,m.readdirSync)(e);if(!t?.hasWorkspaces&&!s.includes("pnpm-workspace.yaml"))return null;const n=s.some(l=>ro.test(l))?[]:[{scripts:["test"],filters:[]}],{handOvers:o,doesMore:r}=t?.scripts.test?Ut(t,"test"):{handOvers:n,doesMore:!1},i=[];for(const l of await(0,_.lS)(e,Be)){const a=l==="."?null:await q((0,c.join)(e,l));for(const f of a?ao(a,l,o):[])i.push({kind:"script",script:f,
name:f,folder:l})}return i.length===0?null:(r&&i.unshift({kind:"rest-of-script",script:"test",name:"test"}),{suites:i,isImplied:!t?.scripts.test})}function ao({name:e,scripts:t},s,n){const o=n.flatMap(r=>kn(r,{folder:s,name:e})?r.scripts:[]);return new Set(o.filter(r=>Object.hasOwn(t,r)))}const co="actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0",lo={pnpm:["corepack enable","pnpm install --frozen-lockfile"],yarn:["corepack enable","yarn install --frozen-lockfile"],bun:["npm \
install --global bun","bun install --frozen-lockfile"]};async function fo(e,t){const s=await Promise.all(t.map(r=>q((0,c.join)(e.dir,r)))),n=s.slice(0,s[0]?1:void 0).flatMap((r,i)=>{if(!r)return[];const l=t[i]??".",a=(0,E.Ku)(e,...["package-lock.json","npm-shrinkwrap.json"].map(p=>(0,c.join)(l,p))),f=r.manager==="npm"?[a?"npm ci":"npm install"]:lo[r.manager];return l==="."?f:`(cd ${I(l)} && ${f.join(" && ")})`});if(n.length===0)return;const o=(0,E.Ku)(e,".nvmrc",".node-version");return{action:o?
{uses:co,with:{"node-version-file":o}}:void 0,install:n}}const po=[{name:"eslint",command:"eslint . --format json",files:/^(eslint\.config\.|\.eslintrc)/},{name:"oxlint",command:"oxlint --format checkstyle",files:/^(oxlint\.config\.|\.oxlintrc)/}];async function uo(e){const t=await q(e);if(!t)return{};const[s,n]=[zt(t,t),await Qt(t)],o={...s,...n};for(const r of await(0,_.lS)(e,Be)){const i=r==="."?null:await q((0,c.join)(e,r));if(!i)continue;const l=Object.entries(zt(i,t)).filter(([a])=>!(a in s));
Object.keys(n).length===0&&(rt(t)&&!rt(i)?Object.assign(o,await Ht(t,i.folder)):l.push(...Object.entries(await Qt(i))));for(const[a,f]of l)o[a.replace(/(?: \((.*)\))?$/,(p,h="")=>` (${c.posix.join(r,String(h))})`)]=ho(i,r,f)}return o}function zt(e,t){const s=po.filter(({name:n})=>[e,t].some(({dependencies:o})=>o.includes(n))).map(n=>{const o=e.dependencies.includes(n.name)?"exec":"run --top-level --binaries-only";return{...n,command:Ne(e)?`yarn ${o} ${n.command}`:n.command}});return R(e.folder,s)}
function rt({dependencies:e}){return e.includes("typescript")||e.includes("vue-tsc")}async function Qt(e){const{command:t}=xe(e,"typecheck");return e.scripts.typecheck&&!await Vt(t,e.folder)?{typecheck:t}:rt(e)?Ht(e,e.folder):{}}const mo={npm:"npx",pnpm:"pnpm exec",yarn:"yarn exec --",bun:"bun run"};function ho({folder:e,manager:t},s,n){const o=(0,m.existsSync)((0,c.join)(e,"node_modules/.bin",n.split(" ")[0]??""));return`cd ${I(s)} && ${o?`${mo[t]} `:""}${n}`}const go={id:"javascript",manifests:[
"package.json"],source:V,runners:[zs],workspace:Be,packageSuites:io,scripts:Qs,toolFolders:({cwd:e})=>ke(e),installed:{variables:["NODE_ENV","NODE_OPTIONS"],programs:["node"],packages:e=>[...new Set(e.flatMap(E.tD))].map(t=>[(0,E.$M)((0,c.join)(t,".pnp.cjs")),Xt((0,c.join)(t,"node_modules"))])},isInterpreted:!0,dependencyLists:[{file:/\b(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|yarn\.lock)$/},{file:/\bpackage\.json$/,part:/"(\w*[dD]ependencies|overrides|resolutions)"\s*:\s*\{[^}]*\}/g}],
installs:to,prepareCopy:({caches:e,sharedCaches:t},s,{env:n})=>({npm_config_cache:(0,c.join)(t,"npm"),NODE_COMPILE_CACHE:(0,c.join)(e,"node"),pnpm_config_verify_deps_before_run:"false",NX_DAEMON:"false",...(0,E._8)(n,{COREPACK_HOME:"node/corepack",PLAYWRIGHT_BROWSERS_PATH:"ms-playwright",CYPRESS_CACHE_FOLDER:"Cypress"})}),compileError:/\b(SyntaxError(?!: Invalid regular|.*\bJSON\b)|PARSE_ERROR|Transform failed|error TS\d+)\b/,unhandledError:/\bUnhandled (Rejection|Errors?)\b|\bUncaught Exception\b|^\W*Errors\s+\d+ errors?\b/m,
missingName:[/Cannot find (?:module|package)|does not provide an export/,/Property ['"`](\w+)/,/(\w+)\)? is not (?:a function|a constructor|defined)/],runnerSettings:no,startsProcess:/['"](node:)?(child_process|worker_threads|cluster|vm|execa|tinyexec|cross-spawn|zx|shelljs|jiti|(@playwright|puppeteer|electron)[\w/-]*)['"]|\b(Worker|eval|createRequire)\(|\brunScripts\b/,importsIn:e=>J(e).map(t=>t.replace(/^[@~#]\/|\.[cm]?[jt]sx?$|\.(vue|svelte)$/g,"")),linters:uo,readsNoSource:Vt,neededBuild:async(e,t)=>Vn(
e,{members:await(0,_.lS)(e,Be),run:t}),toolchain:fo};function Xt(e){return(0,E.wX)(e).map(t=>[t,t.startsWith("@")?Xt((0,c.join)(e,t)):(0,E.$M)((0,c.join)(e,t,"package.json"))])}var it=d(3292);const yo=["pytest.ini",".pytest.ini","pytest.toml",".pytest.toml","conftest.py"],_o=["pyproject.toml","setup.cfg","tox.ini"],vo=["*requirements*.{txt,in}","requirements/*.{txt,in}","Pipfile","setup.py"],Zt="**/{test*,*_test}.py",qt=/^test_|_test\.py$/,en=/\bunittest\b|TestCase\b/,Eo=/^[ \t]*(import|from) pytest\b|^(async )?def test/m;
async function We(e){const t=p=>(0,v.y)((0,c.join)(e,p))??"",s=[...yo.filter(p=>(0,m.existsSync)((0,c.join)(e,p))).map(t),..._o.map(t).filter(p=>p.includes("pytest"))],n=/django/i.test(t("manage.py"));if(s.length>0&&!n)return"pytest";if(So(e)&&!n)return null;const o=(await(0,he.TI)(vo,{cwd:e})).map(t),r=(await(0,he.TI)("**/conftest.py",{cwd:e,deep:4,ignore:E.rN})).map(t),i=await tn(e,4),l=i.filter(({path:p})=>qt.test((0,c.basename)(p))),a=l.some(({text:p})=>Eo.test(p)||wo(p));if(n){const p=/pytest[-_]django|DJANGO_SETTINGS_MODULE|django\.setup\(/,
h=[...s,...r].some(y=>p.test(y))||o.some(y=>/pytest[-_]django/.test(y)),g=i.some(({text:y})=>/^[ \t]*(import|from) (django|rest_framework)/m.test(y));return h||a&&!g?"pytest":"django"}const f=a||r.length>0||o.some(p=>p.includes("pytest"));return l.length>0&&f?"pytest":i.some(({text:p})=>en.test(p))?"unittest":l.length>0?"pytest":null}async function Oo(e){return(await tn(e)).map(({path:t})=>t).sort()}async function tn(e,t){const s=[...E.rN,"{build,dist}/**"];return(await(0,he.TI)(Zt,{cwd:e,deep:t,
ignore:s})).map(n=>({path:(0,c.join)(e,n),text:(0,v.y)((0,c.join)(e,n))??""})).filter(({path:n,text:o})=>qt.test((0,c.basename)(n))||en.test(o))}function wo(e){return[...e.matchAll(/^class (Test\w*)(?:\((?:object)?\))?:.*\s(?:(?:[ \t#].*)?\r?\n)*?[ \t]+(?:async )?def test/gm)].some(([,t=""])=>!new RegExp(String.raw`class \w+\([^)]*\b${t}\b`).test(e))}function So(e){return(0,m.existsSync)((0,c.join)(e,"Cargo.toml"))&&!(0,m.existsSync)((0,c.join)(e,"pyproject.toml"))}const He=process.platform==="w\
in32"?"Scripts":"bin";function Re(e){return(0,c.join)(e,He,process.platform==="win32"?"python.exe":"python")}function at(e,t){const s=(0,E.tD)(e).flatMap(n=>[".venv","venv","env"].map(o=>(0,c.join)(n,o)));return[...t.VIRTUAL_ENV?[t.VIRTUAL_ENV]:[],...s]}async function*Ke(e){const{cwd:t,env:s}=e,n=o=>(0,m.existsSync)(Re(o));yield*at(t,s).filter(n);for(const[o,r]of[["poetry.lock","poetry env info --path"],["Pipfile","pipenv --venv"]]){const i=(0,m.existsSync)((0,c.join)(t,o))?await(0,O.kA)({program:r},
e):null;i?.exitCode===0&&(yield*i.tail.split(`
`).slice(-1).filter(n))}}async function*nn(e){for await(const t of Ke(e)){const s=Re(t);yield{program:s,args:[],env:{VIRTUAL_ENV:t},path:[(0,c.dirname)(s)]}}for(const t of["python","python3"])yield{program:t,args:[]}}async function sn(e){const{cwd:t,env:s}=e,n=at(t,s).filter(o=>(0,m.existsSync)((0,c.join)(o,"pyvenv.cfg")));if(n.length>0)return n.map(o=>(0,c.join)(o,He));for await(const o of Ke(e))return[(0,c.join)(o,He)];return[]}function jo(e,t){const s=["python","python3","pytest"].flatMap(o=>A().
sync(o,{path:t.PATH,nothrow:!0})??[]);return[...new Set([...e.flatMap(o=>at(o,t)),...s.map(o=>(0,c.dirname)((0,c.dirname)(o))),(0,c.join)((0,Ee.homedir)(),".local"),"/usr/local"])].map(o=>{const r=(0,c.join)(o,"lib");return["",...(0,E.wX)(r).filter(l=>l.startsWith("python"))].flatMap(l=>["site-packages","dist-packages"].flatMap(a=>(0,E.wX)((0,c.join)(r,l,a))))})}const on=String.raw`
import collections, json, os, sys, warnings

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
        # Through sys.monitoring, coverage.py hears of each line only once.
        if hasattr(sys, "monitoring"):
            sys.monitoring.restart_events()

def write_reach(data, path):
    ran = collections.defaultdict(lambda: collections.defaultdict(list))
    for source in data.measured_files():
        for line, tests in data.contexts_by_lineno(source).items():
            for test in tests:
                ran[test if os.path.isabs(test) else ""][os.path.abspath(source)].append(line)
    with open(path, "w") as file:
        file.writelines(json.dumps({"test": test, "ran": ran[test]}) + "\n" for test in ran)
`,To={name:"quality_ratchet_facts",source:`
import json, os, sys, pytest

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
        names = ("branch", "plugins", "concurrency", "dynamic_context", "timid", "core")
        needs_tracer = any(getattr(config, name, None) or options.get("cov_" + name) for name in names + ("context",))
        facts["canMonitor"] = sys.version_info >= (3, 12) and coverage.version_info >= (7, 9) and not needs_tracer
    with open(os.path.join(os.path.dirname(__file__), "facts.json"), "w") as file:
        json.dump(facts, file)
    os._exit(0)
`},xo={name:"quality_ratchet_selection",source:`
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
`},bo={name:"quality_ratchet_reach",source:`
import coverage, pytest
${on}
FOLDER = os.path.dirname(__file__)

@pytest.hookimpl(tryfirst=True)
def pytest_runtest_protocol(item):
    note_test_file(str(getattr(item, "path", None) or item.fspath))

def pytest_unconfigure(config):
    if not hasattr(config, "workerinput") and os.path.exists(os.path.join(FOLDER, ".coverage")):
        data = coverage.CoverageData(os.path.join(FOLDER, ".coverage"))
        data.read()
        write_reach(data, os.path.join(FOLDER, "reach.jsonl"))
`};async function Ge(e,{name:t,source:s},{folder:n,supervision:o}){await(0,D.writeFile)((0,c.join)(n,`${t}.py`),s);const r=[n,o.env.PYTHONPATH].filter(Boolean).join(c.delimiter);return{...e,args:[...e.args,"-p",t],env:{...e.env,PYTHONPATH:r}}}const Ao=/No module named '?pytest'?$|command not found|was not found/m,rn=new Map;async function Ro(e,t,s){const{folder:n,supervision:o,coverage:r}=e,i=JSON.stringify([o.cwd,o.env.VIRTUAL_ENV,s,t]),l=r==="off"?rn.get(i):void 0,{pytest:a,facts:f}=l??await Po(
e,t,s);f&&rn.set(i,{pytest:a,facts:f});const p={...a.env,...f?.canMonitor&&r!=="off"&&{COVERAGE_CORE:"sysmon"},COVERAGE_FILE:(0,c.join)(n,".coverage"),PYTHONDONTWRITEBYTECODE:"1"};return{pytest:{...a,env:p},facts:f}}async function Po(e,t,s){const{folder:n,supervision:o}=e,[r,...i]=s??[];for await(const l of r?[{program:r,args:i}]:$o(o)){const a={...l,args:[...l.args,...t]},f={...a,args:[...a.args,"--collect-only"]},p=await(0,O.kA)(await Ge(f,To,e),o),h=await(0,D.readFile)((0,c.join)(n,"facts.jso\
n"),"utf8").catch(()=>null);if(h)return{pytest:a,facts:JSON.parse(h)};if(s??(p&&!Ao.test(p.tail)))return{pytest:a,facts:null}}throw new Te.P_("This looks like a pytest project, but pytest is not installed. Activate its virtual environment, run `pip install pytest pytest-cov`, or give the test command with --run.")}async function*$o(e){for await(const t of nn(e))yield{...t,args:["-m","pytest"]};yield{program:"pytest",args:[]}}const Mo={name:"quality_ratchet_resident",source:String.raw`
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
`},Co="**/{test_*,*_test}.py",Io=/\.(py|rst|txt|md)$/,ko={id:"pytest",name:"pytest",open:async e=>await No(e)?an("pytest",[]):null,recognise:Lo};function an(e,t,s){return(0,w.q)({tool:"pytest",command:e,can:{select:"file"}},n=>Do(n,t,s))}async function No(e){return await We(e)==="pytest"}function Lo(e,t){const s=t.findIndex(r=>/^(pytest|py\.test)$/.test((0,c.basename)(r))),n=t.slice(0,s).join(" ");if(s<0||!/^((uv|poetry|pipenv|pdm|hatch) run( -\S+)* ?)?(\S*python[\d.]* -m)?$/.test(n))return null;
const o=t[0]==="pytest"?void 0:t.slice(0,s+1);return an(e,t.slice(s+1),o)}async function Do(e,t,s){const{folder:n,supervision:o,only:r,affectedBy:i,failFast:l}=e,a=i?await cn(i,o.cwd):r?.filter(S=>Io.test(S));if(a?.length===0)return null;const{pytest:f,facts:p}=await Ro(e,t,s),h=(0,c.join)(n,"junit.xml"),g=(0,c.join)(n,"coverage.json"),y=[...await Uo(p,n),`--cov-report=json:${g}`],b=[`--maxfail=${l?1:0}`,`--junitxml=${h}`];let U={...f,args:[...f.args,"--continue-on-collection-errors",...b,"--ove\
rride-ini=junit_family=xunit1",...p?.cov?e.coverage==="off"?["--no-cov"]:y:[]]};if(p?.cov&&e.wantsReach&&(U=await Ge(U,bo,e)),e.keepLoadedIn){const S=(0,c.join)(e.caches??n,`pytest-${encodeURIComponent((0,c.basename)(o.cwd))}.json`),H={...U.env,QUALITY_RATCHET_ROOT:e.root,QUALITY_RATCHET_PACKAGES:S};U=await Ge({...U,env:H},Mo,e)}return(a??e.keepLoadedIn)&&(await(0,D.writeFile)((0,c.join)(n,"selected.json"),JSON.stringify(a??null)),U=await Ge(U,xo,e)),{...U,order:{flags:b,folder:n,env:U.env},reports:[
{tests:h,coverage:g,reach:(0,c.join)(n,"reach.jsonl")}],notices:p&&e.coverage!=="off"?Bo(p):[]}}async function cn(e,t,s=Co){const n=e.filter(i=>i.endsWith(".py"));if(n.length===0)return[];const o=n.map(i=>(0,c.basename)(i.endsWith("__init__.py")?(0,c.dirname)(i):i,".py")),r=[];for(const i of await(0,he.TI)(s,{cwd:t,ignore:E.rN})){const l=(0,c.join)(t,i),a=(0,v.y)(l)?.match(/^[ \t]*(from|import) (.*\([^)]*|.*)/gm)??[],f=[(0,c.basename)(l).replace(/^test_|(_test)?\.py$/g,""),...a.join(" ").split(/\W+/)];
(n.includes(l)||o.some(p=>f.includes(p)))&&r.push(l)}return r}const ct=["*/test_*.py","*/*_test.py","*/conftest.py","tests/*","test/*"],Fo=`[run]
omit = ${ct.join(", ")}
`;async function Uo(e,t){if(!e||e.covOn||e.covOff)return[];const s=[e.covSources?"--cov":"--cov=.","--cov-fail-under=0"];if(e.covConfig)return s;const n=(0,c.join)(t,"coveragerc");return await(0,D.writeFile)(n,Fo),[...s,`--cov-config=${n}`]}function Bo({cov:e,covOff:t}){return e?t?["Coverage was not measured, as pytest's options include --no-cov."]:[]:["Coverage was not measured. To measure it: pip install pytest-cov"]}const Wo=String.raw`
import importlib, inspect, json, os, re, runpy, sys, time, traceback, unittest
from xml.etree import ElementTree

with open(os.path.join(os.path.dirname(__file__), "job.json"), encoding="utf-8") as file:
    JOB = json.load(file)
ROOT = os.path.realpath(os.getcwd())
SELECTED = set(map(os.path.realpath, JOB["selected"])) if "selected" in JOB else None
RANKS = [None, "skipped", "passed", "failure"]
${on}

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
`,Ho={unittest:[...ct,"*/tests.py","test.py"],django:[...ct,"*/tests.py","*/tests/*","*/migrations/*","*/manage.py"]},Ko=`
from importlib.util import find_spec
print("installed:", *[name for name in ("unittest", "django", "coverage") if getattr(find_spec(name), "origin", None)])
`;function ln(e){const t=[...e],s=l=>t.splice(0,l.test(t[0]??"")?1:0),n=t[1]==="run"?s(/^(uv|poetry|pipenv|pdm|hatch)$/):[];for(;n.length>0&&/^(run$|--)/.test(t[0]??"");)n.push(...t.splice(0,1));const[o="python"]=s(/(^|[\\/])python[\d.]*(\.exe)?$/),r=[];for(;/^-([WX].*|[bBuO]+)$/.test(t[0]??"");)r.push(...t.splice(0,/^-[WX]$/.test(t[0]??"")?2:1));return{python:{launcher:n.length===0&&/^python3?$/.test(o)?[]:[...n,o],flags:r},rest:t}}function Ye(e){const{tool:t,command:s}=e;let n;return(0,w.q)({tool:t,
command:s,can:{select:"file"}},o=>Go(e,o,r=>n??=Yo(e,r)))}async function Go(e,t,s){const{folder:n,supervision:o,only:r,affectedBy:i,failFast:l=!1}=t,a=i?await cn(i,o.cwd,Zt):r?.filter(H=>H.endsWith(".py"));if(a?.length===0)return null;const f=t.coverage!=="off",{python:p,hasCoverage:h}=await s(o),[g,y]=[(0,c.join)(n,"junit.xml"),(0,c.join)(n,"coverage.json")],b=t.wantsReach?(0,c.join)(n,"reach.jsonl"):void 0,U={start:await e.start(o.cwd),isDjango:e.tool==="django",selected:a,failFast:l,tests:g,coverage:f&&
h?{report:y,reach:b,omit:Ho[e.tool]}:void 0},S=(0,c.join)(n,"quality_ratchet_reporter.py");return await(0,D.writeFile)(S,Wo),await(0,D.writeFile)((0,c.join)(n,"job.json"),JSON.stringify(U)),{...p,args:[...p.args,...e.python?.flags??[],S],env:{...p.env,PYTHONDONTWRITEBYTECODE:"1"},reports:[{tests:g,coverage:y,reach:b}],notices:f&&!h?["Coverage was not measured. To measure it: pip install coverage"]:[]}}async function Yo({tool:e,python:t},s){const[n,...o]=t?.launcher??[];for await(const l of n?[{program:n,
args:o}]:nn(s)){const a=await(0,O.kA)({...l,args:[...l.args,"-c",Ko]},s),f=/^installed: (.*)/m.exec(a?.tail??"")?.[1]?.split(" ")??[];if(n!==void 0||f.includes(e))return{python:l,hasCoverage:f.includes("coverage")}}const[r,i]=e==="django"?["Django","Django"]:["unittest","Python"];throw new Te.P_(`This looks like a ${r} project, but ${i} is not installed. Activate its virtual environment, install its requirements, or give the test command with --run.`)}const Jo={id:"django",name:"Django",async open(e){
return await We(e)!=="django"?null:Ye({tool:"django",command:"python manage.py test",start:()=>({script:"manage.py",args:fn([])})})},recognise(e,t,s){const{python:n,rest:o}=ln(t),[r="",i,...l]=o;if((0,c.basename)(r)!=="manage.py"||i!=="test"||!/django/i.test((0,v.y)((0,c.resolve)(s,r))??""))return null;const a={script:r,args:fn(l)};return Ye({tool:"django",command:e,python:n,start:()=>a})}};function fn(e){const t=e.some(s=>s.startsWith("--parallel"));return["test","--noinput",...e,...t?["--paral\
lel=1"]:[]]}function Vo(e){const{before:t,after:s}=e;if(!t?.text?.includes(">>>"))return;const n=s?.path===t.path?s.text:null,o=t.path.endsWith(".py")?n&&zo(e,t.text,n):t.text;return o&&o!==n?o:void 0}function zo({hunks:e},t,s){const[n,o]=[t.split(`
`),s.split(`
`)],[r,i]=[pn(t,">>>"),pn(s)];for(const{removed:l,added:a}of e.toReversed()){if(!un(l,r)||a.count>0&&!un(a,i))continue;const f=n.slice(l.start-1,l.start-1+l.count);o.splice(a.count>0?a.start-1:a.start,a.count,...f)}return o.join(`
`)}function pn(e,t=""){let s=1;return e.split(/("""[^]*?"""|'''[^]*?''')/).flatMap((n,o)=>{const r=s;return s+=n.split(`
`).length-1,o%2===1&&n.includes(t)?[[r,s]]:[]})}function un({start:e,count:t},s){const n=t===0?e+1:e+t-1;return s.some(([o,r])=>o<=e&&n<=r)}const Qo=/^(pyproject\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.txt)$/,Xo=String.raw`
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
`;async function Zo({root:e,dir:t,original:s,support:n,environments:o},r,i){if(o.length===0&&!(0,m.readdirSync)(t).some(g=>Qo.test(g)))return{};const l=async(g,y,b)=>(await(0,O.kA)({program:g,args:["-B","-c",Xo,y,b]},i))?.exitCode===0,a=g=>({VIRTUAL_ENV:g,UV_PROJECT_ENVIRONMENT:g,PATH:[(0,c.join)(g,He),i.env.PATH].join(c.delimiter)});for(const g of o)await l(Re((0,c.join)(s.root,g)),(0,c.join)(e,g),"layer");const f=(await Ke(i).next()).value,p=o.find(g=>(0,c.join)(s.root,g)===f);if(r!=="setup"&&
p)return r==="build"?a((0,c.join)(e,p)):{};if(r==="tests")return f?a(f):{};const h=p?(0,c.join)(e,p):(0,c.join)(n,"venv");for(const g of f?[Re(f)]:["python","python3"])if(await l(g,h,r==="setup"?"empty":"layer"))return a(h);return{PIP_REQUIRE_VIRTUALENV:"1",VIRTUAL_ENV:h}}const qo=`
import json
from importlib.metadata import distributions
seen = set()
for found in distributions():
    name, origin = found.metadata["Name"], json.loads(found.read_text("direct_url.json") or "{}")
    if name not in seen and origin and not origin.get("dir_info", {}).get("editable"):
        print(name, origin["url"])
    seen.add(name)
`;async function er({original:e},t){const s=(await Ke(t).next()).value,n=s?Re(s):"python3";return[...((await et({program:n,args:["-c",qo]},t))?.stdout??"").matchAll(/^(\S+) (file:\/\/\/\S+)$/gm)].find(([,,i=""])=>(0,T.UO)(e.root,(0,Pt.fileURLToPath)(i))&&!/(?<!\/dist)\/[^/]+\.whl$/.test(i))?.[1]}const tr=/^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|.*)/gm;function nr(e){return[...e.matchAll(tr)].flatMap(([,t="",s="",n=""])=>{const o=t&&`.${"/..".repeat(t.length-1)}`;return["",...n.split(",").
flatMap(i=>/[\w.]+/.exec(i)??[])].map(i=>[o,...s.split("."),...i.split(".")].filter(Boolean).join("/")).filter(Boolean)})}const dn=/requirements[^/\\]*([/\\][^/\\]+)?\.txt$/,sr={"uv.lock":"uv sync --frozen --inexact --all-extras --all-packages","poetry.lock":"poetry install --all-extras","pdm.lock":"pdm sync","Pipfile.lock":"pipenv sync --dev"};function or(e,{dir:t}){for(const o of(0,E.tD)(t)){const[,r]=Object.entries(sr).find(([i])=>(0,m.existsSync)((0,c.join)(o,i)))??[];if(r)return[{program:r,
cwd:o}]}const s=e.filter(o=>dn.test(o)&&(0,m.existsSync)(o)&&rr(o));return s.length<e.length?[]:[{program:`python -m pip install ${s.map(o=>`-r ${I((0,T.yV)(t,o))}`).join(" ")}`,cwd:t}]}function rr(e){return((0,v.y)(e)??"").split(/\r?\n/).every(t=>/^\s*($|[#.-])|==|\.whl\b|@/.test(t))}const ir=`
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
`;function ar({root:e,original:t,support:s}){const n=(0,c.join)(s,"python");(0,m.mkdirSync)(n,{recursive:!0});const o=`ORIGINAL, COPY = ${JSON.stringify(t.root)}, ${JSON.stringify(e)}`;return(0,m.writeFileSync)((0,c.join)(n,"sitecustomize.py"),o+ir),n}const cr="actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0",mn=[{name:"ruff",command:"ruff check --no-fix --output-format json",files:/^\.?ruff\.toml$/,section:/^\[tool\.ruff\b/m},{name:"flake8",command:"flake8 --extend-exclud\
e .venv,venv",files:/^\.flake8$/,section:/^\[flake8\]/m},{name:"mypy",command:"mypy .",files:/^\.?mypy\.ini$/,section:/^\[(tool\.)?mypy\]/m},{name:"pyright",command:"pyright --outputjson",files:/^pyrightconfig\.json$/,section:/^\[tool\.pyright\]/m}],lr=["pyproject.toml","setup.cfg","tox.ini","mypy.ini",".mypy.ini"],hn=/^(tests?|testing|dev|develop|development)$/,fr=["requirements.txt","{requirements[-_]{dev,test,tests},{dev,test,tests}[-_]requirements}.txt","requirements/{dev,test,tests}.txt"],gn=u.
NpB(u.g1P(u.YjP(),u.L5J()),{}),pr=u.Ikc({project:u.lqM(u.Ikc({"optional-dependencies":gn})),"build-system":u.lqM(u.L5J()),"dependency-groups":gn});async function ur(e){const t=lr.map(n=>(0,v.y)((0,c.join)(e,n))??"").join(`
`),s=R(e,mn.filter(P(await sn({cwd:e,env:process.env,output:null}))),t);return s.mypy&&/^\[(tool\.)?mypy\](?:(?!^\[)[^])*^(files|packages|modules)\s*=/m.test(t)&&(s.mypy="mypy"),s}async function dr(e,t,s){const n=[],o=new Set(s.some(a=>/\bpytest\b/.test(a))?["pytest"]:[]);for(const a of t){const f=(0,c.join)(e.dir,a),p=["package.json","go.mod"].some(y=>(0,m.existsSync)((0,c.join)(f,y))),h=["setup.py","pytest.ini","conftest.py","requirements.txt","manage.py"].some(y=>(0,m.existsSync)((0,c.join)(f,
y))),g=await We(f);!(0,m.existsSync)((0,c.join)(f,"pyproject.toml"))&&!((h||!p)&&g)||(n.push(a),o.add(g??"pytest"))}if(n.length===0)return;const r=mn.map(({name:a})=>a).filter(a=>s.some(f=>f.startsWith(a))),i=o.has("pytest")?["pytest","pytest-cov"]:["coverage"],l=(0,E.Ku)(e,".python-version");return{action:l?{uses:cr,with:{"python-version-file":l}}:void 0,install:mr(e.dir,n,[...i,...r])}}function mr(e,t,s){const n=s.join(" ");if((0,m.existsSync)((0,c.join)(e,"uv.lock")))return["pipx install uv",
"uv sync --all-extras --all-packages",`uv pip install ${n}`];if((0,m.existsSync)((0,c.join)(e,"poetry.lock")))return["pipx install poetry","poetry install --all-extras",`poetry run pip install ${n}`];const o=t.flatMap(i=>hr(e,i));return[...o.some(i=>i.startsWith("--group"))?["python -m pip install --upgrade pip"]:[],[`python -m pip install ${n}`,...o].join(" ")]}function hr(e,t){const s=y=>(0,v.y)((0,c.join)(e,t,y))??"",[n,o]=[s("setup.cfg"),s("setup.py")],r=gr(s("pyproject.toml")),i=/^\[options\.extras_require\]([^]*?)(?=^\[|(?![^]))/m.
exec(n)?.[1]?.match(/^[\w-]+(?=\s*=)/gm),l=/extras_require[^]*/.exec(o)?.[0].match(/(?<=['"])[\w-]+(?=['"]\s*:)/g),a=[...Object.keys(r?.project?.["optional-dependencies"]??{}),...i??[],...l??[]],f=[...new Set(a.filter(y=>hn.test(y)))].join(","),p=!!(r?.project??r?.["build-system"]??o),h=Object.keys(r?.["dependency-groups"]??{}).filter(y=>hn.test(y)),g=t==="."?".":`./${t}`;return[...(0,he.AZ)(fr,{cwd:(0,c.join)(e,t)}).sort().map(y=>`-r ${I(c.posix.join(t,y))}`),...p?[`-e ${I(f?`${g}[${f}]`:g)}`]:
[],...h.map(y=>`--group ${I(t==="."?y:`${t}/pyproject.toml:${y}`)}`)]}function gr(e){try{return u.qgA(pr,(0,it.qg)(e.trimStart()))}catch{return}}const yr={id:"python",manifests:["pyproject.toml","setup.py","setup.cfg","pytest.ini","tox.ini","manage.py"],source:/\.py$/,runners:[ko,Jo,{id:"unittest",name:"unittest",async open(e){return await We(e)!=="unittest"?null:Ye({tool:"unittest",command:"python -m unittest",start:async t=>({files:await Oo(t)})})},recognise(e,t){const{python:s,rest:n}=ln(t),[
o,r,...i]=n;return o!=="-m"||r!=="unittest"?null:Ye({tool:"unittest",command:e,python:s,start:()=>({module:r,args:i})})}}],workspace:{packageFile:"pyproject.toml",readers:{"pyproject.toml":_r}},toolFolders:sn,installed:{variables:["PYTHONPATH","PYTEST_ADDOPTS","DJANGO_SETTINGS_MODULE"],programs:["python","python3","pytest"],packages:jo},isInterpreted:!0,dependencyLists:[{file:/\b(uv|poetry|pdm|Pipfile)\.lock$/},{file:dn},{file:/\bpyproject\.toml$/,part:/^\[.*dependenc.*\](\n(?!\[).*)*|^[\w-]*dependencies\s*=[^]*?\]$/gm},
{file:/\bsetup\.py$/,part:/\w+_requires?\s*=[^]*?[\]}],?$/gm},{file:/\bsetup\.cfg$/,part:/^(install_requires\b.*|\[options\.extras_require\])(\n(?!\[).*)*/gm}],installs:or,prepareCopy:async(e,t,s)=>({PYTHONPATH:[ar(e),s.env.PYTHONPATH].filter(Boolean).join(c.delimiter),PYTHONDONTWRITEBYTECODE:"1",UV_NO_SYNC:"1",UV_CACHE_DIR:(0,c.join)(e.sharedCaches,"uv"),PIP_CACHE_DIR:(0,c.join)(e.sharedCaches,"pip"),POETRY_CACHE_DIR:(0,c.join)(e.sharedCaches,"poetry"),...(0,E._8)(s.env,{HF_HOME:"huggingface",TORCH_HOME:"\
torch"}),...await Zo(e,t,s)}),installedFromProject:er,compileError:/\b(SyntaxError|IndentationError)\b/,missingName:[/\bname '(\w+)' is not defined|cannot access local variable '(\w+)/,/\b(?:ImportError|ModuleNotFoundError)\b|unexpected keyword argument|missing \d+ required|takes (?:from )?\d+ .*positional argument/,/(?<!'NoneType' object )(?:has no attribute|does not have the attribute) ['"`](\w+)/],runnerSettings:[{file:/^\.?pytest\.(ini|toml)$/},{file:/^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
part:e=>e.match(/^\[.*pytest.*\](\n(?!\[).*)*/gm)?.join().trim()??""}],withOldTests:Vo,importsIn:nr,startsProcess:/\b(subprocess\w*|multiprocessing|ProcessPool\w*|pexpect|pytester|testdir|script_runner|xprocess|greenlet|gevent|settrace|os\.(system|popen|fork|exec\w+|spawn\w+))\b|\bexec\(/,linters:ur,toolchain:dr};function _r(e){const{project:t,tool:s,"dependency-groups":n}=(0,it.qg)(e),{name:o,dependencies:r,"optional-dependencies":i}=(0,_.c_)(t),l=(0,_.c_)((0,_.c_)(s).uv),a=[r,l["dev-dependenci\
es"],...[i,n].flatMap(p=>Object.values((0,_.c_)(p)))],f=p=>(/[\w.-]+/.exec(p)?.[0]??"").toLowerCase().replace(/[-_.]+/g,"-");return{members:(0,_.Jp)(l.workspace),name:(0,_.QQ)(o).map(f)[0],needs:a.flatMap(_.QQ).map(f)}}var vr=d(77439);const Er=u.FsL(u.YjP(),u.qFJ(),u.Ikc({workspace_root:u.YjP(),packages:u.YOg(u.Ikc({name:u.YjP(),manifest_path:u.YjP(),targets:u.YOg(u.Ikc({name:u.YjP(),kind:u.YOg(u.YjP()),src_path:u.YjP(),doctest:u.lqM(u.zMY(),!1)}))}))}));async function Or(e){let t="";const s=i=>(t+=
i,"");await(0,O.kA)({program:"cargo",args:["metadata","--no-deps","--format-version=1"],digestStdout:s},e);const n=u.xLC(Er,t);if(!n.success)return[];const{packages:o,workspace_root:r}=n.output;return o.flatMap(({name:i,manifest_path:l,targets:a})=>a.map(({name:f,kind:[p=""],src_path:h,doctest:g})=>{const y=p==="test"?f:/^(bin|example|bench|custom-build)$/.test(p)?`${p}/${f}`:"";return{suite:y?`${i}::${y}`:i,name:f,source:h,manifest:l,workspace:r,hasDocTests:g}}))}function wr(e,t,s){const n=new Map(
t.map(({suite:o,source:r})=>[o,r]));return e.map(o=>{const r=n.get(o.suite);if(!r)return o;const i=o.name.split("::").slice(0,-1),l=i.map((g,y)=>(0,c.join)((0,c.dirname)(r),...i.slice(0,y+1))).flatMap(g=>[`${g}.rs`,(0,c.join)(g,"mod.rs")]),f=(o.name.startsWith(yn)?o.file:l.findLast(g=>(0,m.existsSync)(g)))??r,p=o.source&&(0,T.yV)(s,(0,c.resolve)(s,o.source.file)),h=o.source&&p&&!p.startsWith("../")?{...o.source,file:p}:void 0;return{...o,file:(0,T.yV)(s,f),source:h}})}const yn="doc ",Sr=/^ +(?:Running (?:unittests )?.* \((.*)\)|Doc-tests (\S+))$/gm,
jr=/^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/gm,Tr=/^(.*?) - (.*?) ?\(line (\d+)\)$/;function _n(e,t){const s=e.replaceAll(`\r
`,`
`),n=xr(s),o=[...s.matchAll(Sr)].flatMap(({1:r="",2:i,index:l})=>{const a=i?t.find(({name:f,hasDocTests:p})=>p&&f.replaceAll("-","_")===i.replaceAll("-","_")):t.find(({source:f})=>f===n.get((0,c.basename)(r)));return a?[{target:a,index:l}]:[]});return o.length===0?null:o.flatMap(({target:r,index:i},l)=>br(s.slice(i,o[l+1]?.index),r))}function xr(e){const t=e.match(/^\{"reason":"compiler-artifact".*"executable":".*\}$/gm)??[];return new Map(t.map(s=>{const{executable:n,target:o}=JSON.parse(s);return[
(0,c.basename)(n),o.src_path]}))}function br(e,t){const s=e.split(/^running \d+ tests?$/m).slice(1),n=new Map(s.flatMap(l=>[...Ar(l,t)])),o=/^error: (doc)?test failed/m.test(e),r=/^test result: FAILED/m.test(e),i={suite:t.suite,name:"",wholeSuite:!0};if(o&&!r){const l=/^(thread .* has overflowed.*)|\((signal: .*|exit (?:status|code): .*)\)$/m.exec(e),a=`The test program ended early: ${l?.[1]??l?.[2]??"it failed"}`;return[...n.values(),{...i,outcome:"failed",crash:!0,message:a}]}return[...n.values()]}
function Ar(e,{suite:t,workspace:s}){const[n=""]=e.split(/^(?:failures|successes):$/m),o=new Set(/^failures:\n((?: {4}.*\n)+)\ntest result: FAILED/m.exec(e)?.[1]?.trim().split(/\n +/)),r=e.split(/^---- (.+) stdout ----$/m),i=new Map;for(const[,l="",a=""]of n.matchAll(jr)){const f=o.has(l)||a==="FAILED"?"failed":a.startsWith("ignored")?"skipped":"passed",[,p,h="",g]=Tr.exec(l)??[],y=p?{suite:t,name:`${yn}${h||(0,c.basename)(p)}`,outcome:f,file:(0,c.join)(s,p),line:Number(g)}:{suite:t,name:l,outcome:f};
if(f==="failed"){const b=(r[r.indexOf(l)+1]??"").split(/^(?:stack backtrace:|note: run with|failures:$)/m)[0]??"";(0,vr.I)(y,"",b),y.source&&(y.source.file=(0,c.resolve)(s,y.source.file))}(/^(ok|FAILED|ignored)/.test(a)||/^test result: /m.test(e))&&i.set(l,y)}return i}function Rr(e){const t=e.matchAll(/^ +SKIP \[[^\]]*\] (?:\([^)]*\) )?(\S+) +(\S+)\r?$/gm);return[...new Map([...t].map(([,n="",o=""])=>[`${n} ${o}`,{suite:n,name:o}])).values()].map(n=>({...n,outcome:"skipped"}))}function Pr(e){const[
,t,s]=/^(error(?:\[E\d+\])?: .*?)\r?\n +--> (.*?)\r?$/m.exec(e)??[];return t&&`${t} (${s??""})`}const lt="quality-ratchet",vn={CARGO_TERM_COLOR:"never",CARGO_TERM_QUIET:"false",CARGO_LLVM_COV_SETUP:"no"},$r="--message-format=json-render-diagnostics",Mr={id:"cargo",name:"Cargo",open:e=>(0,m.existsSync)((0,c.join)(e,"Cargo.toml"))?En("cargo test",[]):null,recognise:(e,[t,s,...n])=>t==="cargo"&&s==="test"?En(e,n):null};function En(e,t){const s=t.filter(n=>!/^(-q|--quiet|--no-fail-fast|--no-?capture)$/.
test(n));return(0,w.q)({tool:"cargo",command:e,can:{select:"none"}},n=>Cr(n,s))}async function Cr(e,t){const{folder:s,supervision:n,only:o,affectedBy:r}=e;if(r||o?.length===0)return null;const i=async(...B)=>(await(0,O.kA)({program:"cargo",args:B,env:vn},n))?.exitCode===0,l=e.coverage!=="off",[a,f,p]=await Promise.all([Or(n),t.length===0&&i("nextest","--version"),l&&i("llvm-cov","show-env")]),h=(0,c.join)(s,"junit.xml"),g=(0,c.join)(s,"lcov.info"),y=t.length===0&&Nr(e)?["--workspace"]:t,b=["--ig\
nore-run-fail","--lcov",`--output-path=${g}`],U=p?["llvm-cov",f?"nextest":"test",...b]:[...f?["nextest","run"]:["test"],"--no-fail-fast"],S=a.some(({hasDocTests:B,manifest:oe})=>B&&(y.includes("--workspace")||oe===(0,c.join)(n.cwd,"Cargo.toml"))),H=(f||p)&&S&&!y.some(B=>kr.test(B)),N=[],ae=B=>{const oe=N.push("")-1;return{program:`${["cargo",...B].map(I).join(" ")} 2>&1`,env:vn,digestStdout:Dr(Pe=>N[oe]=`${N[oe]??""}${Pe}`)}};return{...ae([...U,...f?Lr(s,h):[$r],...y]),next:H?ae(["test","--doc",
"--no-fail-fast",...y]):void 0,reports:[{tests:h,coverage:g}],notices:l&&!p?[Ir]:[],complete(B){const[oe="",Pe=""]=N,wn=f?B&&[...B,...Rr(oe)]:_n(oe,a),Sn=wn&&[...wn,..._n(Pe,a)??[]];return{tests:Sn&&wr(Sn,a,e.root),cause:Pr(oe)}}}}const Ir="Coverage was not measured. To measure it: cargo install cargo-llvm-cov && rustup component add llvm-tools",kr=/^--(lib|bins?|tests?|examples?|bench(es)?|all-targets|doc)(=|$)/;function Nr({supervision:e,isProject:t}){const s=(0,v.y)((0,c.join)(e.cwd,"Cargo.to\
ml"))??"";return!t&&/^\s*\[workspace[\].]/m.test(s)&&!/^\s*default-members\b/m.test(s)}function Lr(e,t){const s=(0,c.join)(e,"nextest.toml");return(0,m.writeFileSync)(s,`[profile.${lt}.junit]
path = ${JSON.stringify(t)}
`),[`--tool-config-file=${lt}:${s}`,`--profile=${lt}`,"--status-level=skip","--no-tests=pass"]}function Dr(e){let t="";return s=>{e(s);const n=(t+s).split(`
`);return t=n.pop()??"",n.map(o=>o.startsWith('{"reason":')?"":`${o}
`).join("")}}const Fr={name:"clippy",command:"cargo clippy --workspace --all-targets --message-format=json",files:/^\.?clippy\.toml$/,section:/^\[(workspace\.)?lints\.clippy\]/m},Ur={id:"rust",manifests:["Cargo.toml"],source:/\.rs$/,runners:[Mr],workspace:{packageFile:"Cargo.toml",readers:{"Cargo.toml":Wr}},installed:{variables:["RUSTFLAGS"],programs:["cargo-nextest","cargo-llvm-cov"]},dependencyLists:[{file:/\bCargo\.lock$/}],installs:(e,{sharedCaches:t})=>e.map(s=>({program:"cargo fetch",cwd:(0,c.
dirname)(s),lastingEnv:{CARGO_HOME:Br((0,c.join)(t,"cargo"))}})),prepareCopy:e=>({CARGO_TARGET_DIR:On(e)}),keptBetweenRuns:e=>[On(e)].filter(t=>(0,m.existsSync)((0,c.join)(t,"CACHEDIR.TAG"))),compileError:/\bcould not compile\b/,linters:e=>R(e,[Fr].filter(P()),(0,v.y)((0,c.join)(e,"Cargo.toml"))??"")};function On({dir:e}){return(0,c.join)((0,E.tD)(e).findLast(t=>(0,m.existsSync)((0,c.join)(t,"Cargo.toml")))??e,"target")}function Br(e){const t=(0,c.join)(process.env.CARGO_HOME??(0,c.join)((0,Ee.homedir)(),
".cargo"),"config.toml");return(0,m.mkdirSync)(e,{recursive:!0}),(0,m.existsSync)(t)&&(0,m.copyFileSync)(t,(0,c.join)(e,"config.toml")),e}function Wr(e){const t=(0,it.qg)(e),s=[t,...Object.values((0,_.c_)(t.target))].flatMap(r=>Object.entries((0,_.c_)(r))).flatMap(([r,i])=>r.endsWith("dependencies")?Object.entries((0,_.c_)(i)):[]),n=(0,_.Jp)(t.workspace),o=s.flatMap(([,r])=>(0,_.QQ)((0,_.c_)(r).path));return{members:t.workspace&&t.package?[".",...o,...n]:n,name:(0,_.QQ)((0,_.c_)(t.package).name)[0],
needs:s.map(([r,i])=>(0,_.QQ)((0,_.c_)(i).package)[0]??r)}}const Hr=[go,Je,yr,Ur]}),34944:((ee,K,d)=>{d.d(K,{R:()=>R,s:()=>A});var m=d(31421),c=d.n(m),L=d(72769);const I=String.raw`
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
});`;let j,C=0;async function A(E){C++===0&&(j=P());try{return await E()}finally{--C===0&&(j?.end(),j=void 0)}}function R(E){const _=j;return _?(_.write(`+${JSON.stringify(E)}
`),()=>{"pid"in E&&(0,L.Ai)(E.pid),_.write(`-${JSON.stringify(E)}
`)}):()=>{}}function P(){const E=(0,m.spawn)(process.execPath,["--eval",I],{stdio:["pipe","ignore","ignore"],env:{PATH:process.env.PATH},detached:!0,windowsHide:!0});return E.on("error",()=>{}).unref(),E.stdin.on("error",()=>{})}}),81186:((ee,K,d)=>{d.d(K,{dw:()=>Me,eU:()=>G,kA:()=>ge,ql:()=>se,w$:()=>ce});var m=d(31421),c=d.n(m),L=d(73024),I=d.n(L),j=d(76760),C=d.n(j),A=d(57975),R=d.n(A),P=d(80546),E=d.n(P),_=d(11189),u=d.n(_),T=d(36069),v=d(34944),O=d(72769),w=d(49192),$=d(58007);const k=9009;
function x(M){return M===null||[126,127,k].includes(M)}function W(M,F){const D=/^'.+' is not recognized as an internal or external command,/m.test(F);return process.platform==="win32"&&M===1&&D?k:M}const Y=["SIGINT","SIGTERM","SIGHUP"],G=16e3,ne=2e8,re=40,Q=1e3;async function se(M,F){const{log:D,output:te,printed:X,signal:V}=F;V?.throwIfAborted();const J=we(M,F),fe=J.pid===void 0?void 0:(0,v.R)({pid:J.pid});J.pid!==void 0&&F.onStart?.(J.pid);let ie="";const pe=(Z,Ce=de=>de)=>{J[Z]?.setEncoding("\
utf8").on("data",de=>{X&&X[Z].length<ne&&(X[Z]+=de);const _e=Ce(de);ie=(ie+_e).slice(-G),te?.write(_e),D&&(0,L.appendFileSync)(D,_e)})};pe("stdout",M.digestStdout),pe("stderr");const ue=J.pid===void 0?void 0:(0,$.U)(J.pid,F),Se=()=>{J.pid!==void 0&&(0,O.xN)(J.pid)},je=[],ye=Z=>{je.push(Z),Se()};J.once("exit",()=>{ue?.stop(),F.endsLeftovers&&J.pid!==void 0&&(0,O.Ai)(J.pid)}),V?.addEventListener("abort",Se);for(const Z of Y)process.on(Z,ye);try{const Z=await Je(J,M.program);if(je[0])throw new T._n(
`Stopped by ${je[0]}.`);return V?.throwIfAborted(),{exitCode:W(Z,ie),...ue?.seen,tail:ce(ie)}}finally{fe?.(),ue?.stop(),V?.removeEventListener("abort",Se);for(const Z of Y)process.off(Z,ye)}}function ce(M){return(0,A.stripVTControlCharacters)(M).trimEnd().split(/\r?\n/).slice(-re).join(`
`)}function ge(M,F){return se(M,{...F,output:null,log:void 0,printed:void 0}).catch(D=>{if(D instanceof T.P_&&!(D instanceof T._n))return null;throw D})}function le({program:M,args:F},D){return F?E()(M,F,D):(0,m.spawn)(M,{...D,shell:!0})}function we({program:M,args:F,...D},{cwd:te,sandbox:X,...V}){const J=[...D.path??[],(0,w.SD)(V.env,"PATH")].join(j.delimiter),fe=(0,w.uT)(V.env,D.env,D.path&&{PATH:J}),ie={cwd:te,env:fe,stdio:["ignore","pipe","pipe"],detached:process.platform!=="win32",windowsHide:!0};
if(!X)return le({program:M,args:F},ie);if(F&&!u().sync(M.includes("/")?(0,j.resolve)(te,M):M,{path:fe.PATH,nothrow:!0}))throw $e(M,"it was not found");const[pe="",...ue]=[...X(),...F?[M,...F]:["/bin/sh","-c",M]];return(0,m.spawn)(pe,ue,{...ie,env:{...fe,PERL_BADLANG:"0"}})}function $e(M,F){return new T.P_(`Could not start ${M} (${F}). Install it, or put it on PATH.`)}function Me(M,F){const D=M.split(`
`).filter(V=>V.trim()&&!/^\s+at |^npm (error|ERR!).*(log|run found)/.test(V)),te=D.filter(V=>!/^npm (error|ERR!)/.test(V)),X=F??te.findLast(V=>/Error\b.*:|\berror( TS\d+)?:|not found|is not recognized as/.test(V))??te.at(-1)??D[0];return X?`: ${X.trim().slice(0,300)}`:"."}function Je(M,F){return new Promise((D,te)=>{M.once("error",X=>te($e(F,X.message))),M.once("exit",()=>{setTimeout(()=>{M.stdout?.destroy(),M.stderr?.destroy()},Q).unref()}),M.once("close",D)})}}),72769:((ee,K,d)=>{d.d(K,{Ai:()=>A,
Xf:()=>R,xN:()=>C,z8:()=>P});var m=d(31421),c=d.n(m),L=d(73024),I=d.n(L),j=d(58125);function C(v){if(process.platform==="win32"){(0,m.spawnSync)("taskkill",["/pid",String(v),"/T","/F"],{windowsHide:!0}),T(v);return}for(const O of E(v).keys())T(-O),T(O)}function A(v){process.platform!=="win32"&&T(-v)}function R(v){const O=E(v);for(const w of(0,L.readdirSync)("/proc").map(Number)){if(!w||O.has(w))continue;const $=(0,j.y)(`/proc/${w}/stat`)?.split(") ").at(-1)?.split(" ")[2];Number($)===v&&T(w)}}function P(v,O){
if(process.platform==="win32")return()=>{};const $=setInterval(()=>O([...E(v).values()].reduce((k,x)=>k+x,0)),process.platform==="linux"?50:250);return()=>clearInterval($)}function E(v){const O=process.platform==="linux"?_:u(),w=new Map([[v,0]]);for(const $ of w.keys()){const{bytes:k,children:x}=O($);w.set($,k);for(const W of x)w.set(W,0)}return w}function _(v){const O=$=>(0,L.readFileSync)(`/proc/${v}/${$}`,"latin1"),w={bytes:0,children:[]};try{w.bytes=1024*Number(/^RssAnon:\s*(\d+)/m.exec(O("s\
tatus"))?.[1]??0);for(const $ of(0,L.readdirSync)(`/proc/${v}/task`))w.children.push(...(O(`task/${$}/children`).match(/\d+/g)??[]).map(Number))}catch{}return w}function u(){const{stdout:v,error:O}=(0,m.spawnSync)("ps",["-A","-o","pid=,ppid=,rss="],{encoding:"utf8"}),w=(O?[]:v.split(`
`)).map($=>$.trim().split(/ +/).map(Number));return $=>({bytes:1024*(w.find(([k])=>k===$)?.[2]??0),children:w.flatMap(([k=0,x])=>x===$?k:[])})}function T(v){try{process.kill(v,"SIGKILL")}catch{}}}),33961:((ee,K,d)=>{d.d(K,{D:()=>T,t:()=>O});var m=d(77598),c=d.n(m),L=d(73024),I=d.n(L),j=d(76760),C=d.n(j),A=d(57075),R=d.n(A),P=d(81186),E=d(72769),_=d(58007);const u="QUALITY_RATCHET_ORDERS",T=process.platform==="linux",v=1e3;class O{isAlive=!0;orders;ended;pid=0;printed="";onPrint=()=>{};constructor($,k,x){
this.orders=(0,j.join)(x,(0,m.randomUUID)());const W=new A.Writable({write:(G,ne,re)=>{this.printed=(this.printed+G.toString()).slice(-P.eU),this.onPrint(),re()}}),Y={...k,output:W,timeoutMs:void 0,memoryLimit:void 0,endsLeftovers:!0};this.ended=(0,P.ql)({...$,env:{...$.env,[u]:this.orders}},{...Y,onStart:G=>this.pid=G}).finally(()=>this.isAlive=!1),this.ended.catch(()=>{})}async run($,k){k&&this.send(k);const x=this.pid>0?(0,_.U)(this.pid,$):void 0,W=new Promise(Y=>{this.onPrint=()=>{const[,G]=/^ (\d+)\n/.
exec(this.printed.split(this.orders)[1]??"")??[];G&&Y(Number(G))}});try{const Y=await Promise.race([W,this.ended.then(G=>G.exitCode)]);return this.isAlive&&(0,E.Xf)(this.pid),{exitCode:Y,...x?.seen,tail:(0,P.w$)(this.printed.split(this.orders)[0]??"")}}finally{x?.stop()}}async close(){if(!this.isAlive)return;this.send(null);const $=setTimeout(()=>this.end(),v);await this.ended.catch(()=>{}),clearTimeout($)}send($){this.printed="",(0,L.writeFileSync)(`${this.orders}.new`,JSON.stringify($)),(0,L.renameSync)(
`${this.orders}.new`,this.orders)}end(){this.isAlive&&this.pid>0&&(0,E.xN)(this.pid)}}}),49192:((ee,K,d)=>{d.d(K,{SD:()=>I,uT:()=>L,uk:()=>c});const m=j=>process.platform==="win32"?j.toUpperCase():j;function c(){return Object.fromEntries(Object.entries(process.env).map(([j,C])=>[m(j),C]))}function L(...j){const C=j.flatMap(P=>Object.entries(P??{})),A=[...C.map(([P])=>P),...Object.keys(process.env)],R=new Map(A.map(P=>[m(P),P]));return Object.fromEntries(C.map(([P,E])=>[R.get(m(P))??P,E]))}function I(j,C){
return Object.entries(j).findLast(([A])=>m(A)===m(C))?.[1]}}),58007:((ee,K,d)=>{d.d(K,{M:()=>c,U:()=>L});var m=d(72769);const c=2**31-1;function L(I,{timeoutMs:j,memoryLimit:C}){const A={},R=u=>{A.exceeded=u,(0,m.xN)(I)},P=u=>{A.peakBytes=Math.max(A.peakBytes??0,u),u>(C??1/0)&&R("memory")},E=j?setTimeout(R,Math.min(j,c),"time"):void 0,_=C?(0,m.z8)(I,P):void 0;return{seen:A,stop:()=>{clearTimeout(E),_?.()}}}}),77439:((ee,K,d)=>{d.d(K,{F:()=>k,I:()=>O});var m=d(32532),c=d(90785),L=d(70603);const I=500,
j=2e3,C=8192,A=/:(?<=\.\w{1,7}:)(?:line )?(\d+)/g,R=/^.*(?:\(| in )|^\s*at (?:async )?|^\s*❯ (?:\S+ )?/,P=/node_modules|-packages[\\/]|^node:|^<|[\\/]lib[\\/]python\d|[\\/](?:runtime|testing)[\\/]\w+\.go$/,E=/(?:^|\n)([^\n:]+\.py):(\d+): \w+$/,_=/^((?:AssertionError: )?assert .*)\n\s*[-+] [^]*/,u=/^thread .* panicked at (.+\.rs):(\d+):\d+:\n([^]*?)(?=\nstack backtrace:|\nnote: |$(?![^]))/m,T=x=>x.slice(Math.max(x.lastIndexOf("/"),x.lastIndexOf("\\"))+1),v=x=>(0,m.Zb)(x).replaceAll(`\r
`,`
`).trim();function O(x,W,Y=W){const G=v(Y.slice(0,C)),[,ne,re,Q]=G.includes("panicked")&&u.exec(G)||[],se=Q??v((W.trim()||Y).slice(0,C)),ce=se.slice(0,I).replace(/\n\s+at .*(?:\d|\))(?:\n[^]*)?$|[\ud800-\udbff]$/,""),ge=(0,L.a)(se.slice(0,j),G);ce&&(x.message=(0,m.ht)((ge?ce.replace(_,"$1"):ce).trimEnd())),Object.assign(x,ge),ne?x.source={file:(0,m.ht)(ne),line:Number(re)}:$(x,G);const[,le,we]=G.includes(".py:")&&E.exec(v(Y.slice(-300)))||[];le&&(x.source=w(x,le)||P.test(le)?void 0:{file:(0,m.ht)(
le),line:Number(we)})}function w({file:x},W){return x?T(W)===T(x):c.sX.test(W.slice(-80))}function $(x,W){let Y="";for(const{1:G,index:ne}of W.matchAll(A)){const Q=W.slice(W.lastIndexOf(`
`,ne)+1,ne).replace(R,"").trim();if(Q===Y||P.test(Q))continue;Y=Q;const se=Q===T(Q);if(w(x,Q)){se||(x.file??=(0,m.ht)(Q)),x.line=Number(G);return}se||(x.source??={file:(0,m.ht)(Q),line:Number(G)})}}function k(x){const W=x.match(/^E {2,}.*/gm);return W?W.map(Y=>Y.slice(1).trim()).join(`
`):x}}),70603:((ee,K,d)=>{d.d(K,{a:()=>C,s:()=>A});var m=d(32532);const c=200,L=[/^\s*expected(?: [a-z]+)? *: +(?<expected>.+)\n\s*(?:received(?: [a-z]+)?|actual|but was|got) *: +(?<actual>.+)/im,/^\s*Obtained: (?<actual>.+)\n\s*Expected: (?<expected>.+)/m,/^\s*left: (?<actual>.+)\n\s*right: (?<expected>.+)/m,/^Expected:\n(?<expected>(?: {4}.*\n)+)Got:\n(?<actual>(?: {4}.*\n?)+)/m,/expected: ?<(?<expected>.*?)>(?: but was|\. Actual): ?<(?<actual>.*)>/i,/^(?:\w*Error: )?expected (?<actual>[^…\n]+?) to (?:be close to|be|(?:deeply |strictly )?equal) (?<expected>[^…\n]+?)(?: \/\/ .*|, received .*)?$/m,
/^(?:AssertionError: (?:\w+s differ: )?|Expected values to be strictly equal:\s+)(?!assert )(?<actual>.+?) !==? (?<expected>.+)$/m,/^Failed asserting that (?<actual>.+?) (?:is identical to|matches expected) (?<expected>.+)\.$/m,/(?:\bgot:?| =) (?<actual>.+?)[,;]? +(?:want(?:ed)?|expected):? (?<expected>.+)/,/\b(?:want(?:ed)?|expected):? (?<expected>.+?)[,;]? +(?:but )?got:? (?<actual>.+)/i],I=/^(?:AssertionError: )?assert ((?:'[^'\n]*'|"[^"\n]*"|[^'"\n])+?) (?:==|is(?! not)) (.+)$/m,j=/^\s*(?:- Expected.*\n\s*\+ Received.*|\+ actual - expected)$/m;
function C(_,u){const T=R(_)??P(_)??E(_)??E(u);return T&&A(T.expected,T.actual)}function A(_,u){if(_===void 0||u===void 0)return;const T=v=>{const O=(typeof v=="string"?v:JSON.stringify(v)).trim();return O.length>c?`${O.slice(0,c).replace(/[\ud800-\udbff]$/,"")}\u2026`:O};return{expected:(0,m.ht)(T(_)),actual:(0,m.ht)(T(u))}}function R(_){for(const u of L){const{expected:T,actual:v}=u.exec(_)?.groups??{};if(T&&v)return{expected:T,actual:v}}}function P(_){const[,u,T]=I.exec(_)??[];return!u||!T?void 0:
_.includes(`where ${T} = `)&&!_.includes(`where ${u} = `)?{expected:u,actual:T}:{expected:T,actual:u}}function E(_){const u=j.exec(_);if(!u)return;const[T=""]=_.slice(u.index+u[0].length).split(/\n\s*(?:at |❯ |\] \{)/,1),v=$=>T.split(`
`).flatMap(k=>k.startsWith($)?k.slice(1).trim():[]).join(" ").replace(/,$/,""),[O,w]=[v("- "),v("+ ")];return O||w?{expected:O||"(nothing)",actual:w||"(nothing)"}:void 0}})};
