export const id=6625,ids=[6625],modules={3632:((q,B,d)=>{d.d(B,{K:()=>c});var m=d(8989);function c(w){return I(w).flatMap($=>$.type==="Command"?[k($)]:[]).filter($=>$.length>0)}function I(w){const $=[],A=P=>{$.push(P),P.type!=="Command"&&P.type!=="Word"&&(0,m.dK)(P,A)};return A((0,m.qg)(w)),$}function k({prefix:w,name:$,args:A}){return[...w,...$?[$]:[],...A].flatMap(P=>{const v={start:P.pos,end:P.end};return P.type==="Word"?{text:P.value,...v}:P.type!=="Assignment"?[]:{text:P.value.type==="Word"?
`${P.name}=${P.value.value}`:P.text,...v}})}}),740:((q,B,d)=>{d.d(B,{$M:()=>R,Ku:()=>_,_8:()=>S,iR:()=>E,rN:()=>v,tD:()=>P,wX:()=>u});var m=d(3024),c=d.n(m),I=d(8161),k=d.n(I),w=d(6760),$=d.n(w),A=d(5997);function P(O){const T=(0,w.dirname)(O);return T===O||(0,m.existsSync)((0,w.join)(O,".git"))?[O]:[O,...P(T)]}const v=["**/{node_modules,site-packages,venv,vendor,target}/**"];function _({root:O,dir:T},...M){const L=[T,O].flatMap(x=>M.map(W=>(0,w.join)(x,W))).find(m.existsSync);return L&&(0,A.yV)(
O,L)}function u(O){try{return(0,m.readdirSync)(O).filter(T=>!/^(\.|__pycache__$)/.test(T)).sort()}catch{return[]}}function R(O){const T=(0,m.existsSync)(O)?(0,m.statSync)(O):void 0;return T&&`${T.size} ${T.mtimeMs}`}function E(O){return O.XDG_CACHE_HOME||(0,w.join)((0,I.homedir)(),".cache")}function S(O,T){const M=Object.entries(T).map(([L,x])=>[L,(0,w.join)(E(O),x)]);return Object.fromEntries(M.filter(([L,x])=>!O[L]&&(0,m.existsSync)(x)))}}),1395:((q,B,d)=>{d.d(B,{q:()=>I,s:()=>k});var m=d(1186),
c=d(3961);function I(w,$){let A;return{...w,isLoaded:()=>A?.resident.isAlive===!0,close:async()=>A?.resident.close(),async run(P){const v=await $(P);if(!v)return null;const{reports:_,notices:u,complete:R,next:E,order:S}=v,{keepLoadedIn:O,supervision:T}=P,M=w.can.useThread&&P.inThread;if(S&&O)return A?.resident.isAlive&&A.inThread===M?{...await A.resident.run(T,S),reports:_,notices:u,complete:R}:(await A?.resident.close(),A={resident:new c.t(v,T,O),inThread:M},{...await A.resident.run(T),reports:_,
notices:u,complete:R});const L=await(0,m.ql)(v,P.supervision),x=E&&L.exitCode!==null?await(0,m.ql)(E,P.supervision):L;return{...x.exitCode===null||L.exitCode===0?x:L,reports:_,notices:u,complete:R}}}}function k(w){return I({command:w.command,can:{select:"none"}},()=>({...w,reports:[]}))}}),6625:((q,B,d)=>{d.d(B,{ECOSYSTEMS:()=>Wr});var m=d(3024),c=d(6760),I=d(8828),k=d(8349),w=d(1189),$=d.n(w);function A(e,t,s=""){const n=(0,m.readdirSync)(e),o=t.filter(({files:r,section:i})=>n.some(l=>r.test(l))||
i?.test(s));return Object.fromEntries(o.map(({name:r,command:i})=>[r,i]))}function P(e=[]){const t=[...e,process.env.PATH].join(c.delimiter);return({command:s})=>$().sync(s.split(" ")[0]??"",{path:t,nothrow:!0})!==null}var v=d(740),_=d(1604),u=d(7934),R=d(5997),E=d(8125),S=d(1186),O=d(1395);const T={id:"go",name:"Go",open:e=>(0,m.existsSync)((0,c.join)(e,"go.mod"))?M("go test ./...",["./..."]):null,recognise(e,[t,...s]){const n=s[0]==="test"?1:0,[o,r]=/^--?C(?:=(.*))?$/s.exec(s[n]??"")??[],[i,...l]=o?
s.toSpliced(n,r===void 0?2:1):s;return t==="go"&&i==="test"?M(e,l,o&&(r??s[n+1])):null}};function M(e,t,s){return(0,O.q)({tool:"go",command:e,can:{select:"file"}},n=>x(n,t,s))}async function L(e){if(!(0,v.tD)(e.cwd).some(s=>(0,m.existsSync)((0,c.join)(s,"go.mod"))))return{};const t=await(0,S.kA)({program:"go",args:["env","GOFLAGS"]},e);return t?.exitCode===0?{GOFLAGS:`-count=1 ${t.tail}`.trim()}:{}}function x(e,t,s){const{folder:n,coverage:o,failFast:r,testsOnly:i}=e,l=(0,c.resolve)(e.supervision.
cwd,s??""),a=t.includes("./...")?W(t,e,l):t;if(!a)return null;const f=(0,c.join)(n,"go-test.jsonl"),p=(0,c.join)(n,"cover.out"),h=se();return{program:"go",args:[...s===void 0?[]:["-C",s],"test","-json","-count=1",...o==="off"?[]:[`-coverprofile=${p}`],...r?["-failfast"]:[],...i?["-vet=off"]:[],...a],env:{GOPROXY:"off"},digestStdout(g){return(0,m.appendFileSync)(f,g),h(g)},reports:[{tests:f,coverage:p}]}}function W(e,{only:t,affectedBy:s},n){const o=(t??s)?.filter(a=>K(Y(a),n));if(!o)return e;if(o.
length===0)return null;const r=new Set(o.map(a=>`./${(0,R.yV)(n,Y(a))}`)),i=t?o.map(ce):[[]];return[...i.every(({length:a})=>a>0)?[`-run=^(${i.flat().join("|")})$`]:[],...e.flatMap(a=>a==="./..."?[...r]:a)]}function Y(e){return(0,m.statSync)(e).isDirectory()?e:(0,c.dirname)(e)}function K(e,t){return!/(^|\/)([._]|(testdata|vendor)(\/|$))/.test((0,R.yV)(t,e))&&ne(e)===ne(t)&&(0,m.readdirSync)(e).some(s=>s.endsWith("_test.go"))}function ne(e){return(0,v.tD)(e).find(t=>(0,m.existsSync)((0,c.join)(t,
"go.mod")))}function ce(e){if(!e.endsWith("_test.go"))return[];const t=(0,E.y)(e)??"";return/^\s*func \(.*\) Test/m.test(t)?[]:t.match(/(?<=^\s*func )(?!TestMain\b)(Test|Example|Fuzz)[\p{L}\d_]*/gmu)??[]}const Q=u.FsL(u.YjP(),u.qFJ(),u.Ikc({Action:u.YjP(),Package:u.lqM(u.YjP(),""),Test:u.lqM(u.YjP()),Output:u.lqM(u.YjP(),"")}));function se(){const e=new Map;let t="";const s=n=>{const o=u.xLC(Q,n);if(!o.success)return`${n}
`;const{Action:r,Package:i,Test:l,Output:a}=o.output;if(l===void 0)return/^(PASS\n|FAIL\n|coverage: )/.test(a)?"":a;const f=`${i} ${l}`,p=e.get(f)??"";return r==="output"&&!a.startsWith("=== ")&&e.set(f,p+a),["pass","skip","fail"].includes(r)&&e.delete(f),r==="fail"?p:""};return n=>{const o=(t+n).split(`
`);return t=o.pop()??"",o.map(s).join("")}}function le(e,t,s){const n={isMended:!1,leftOut:[]};for(const[,o="",r,i]of t.matchAll(/^\s*(\S+_test\.go):(\d+):\d+: (.*)/gm)){const l=s((0,c.basename)(o)),a=l?ge(l.lines,Number(r)-1):null;n.isMended||=a!==null;const f=/^func ((?:Test|Example|Fuzz)\w*)/.exec(a??"")?.[1];f&&n.leftOut.push({suite:e.suite,name:f,outcome:"failed",file:l?.path,message:i})}return n}function ge(e,t){if(!e[t]?.trim())return null;const s=i=>/^(func|var|const|type|import)\b/.test(
i),n=e.findLastIndex((i,l)=>l<=t&&s(i)),o=e[n];if(o===void 0)return null;const r=e.findIndex((i,l)=>l>t&&s(i));return o.startsWith("import")?e.fill("",t,t+1):e.fill("",n,r<0?e.length:r),o}const ie="actions/setup-go@44694675825211faa026b3c33043df3e48a5fa00 # v6.0.0",Oe={name:"vet",command:"go vet ./...",files:/^go\.mod$/},we={packageFile:"go.mod",readers:{"go.mod":e=>({name:Se(e,"module")[0],needs:Se(e,"require")}),"go.work":e=>({members:Se(e,"use")})}},Je={id:"go",manifests:["go.mod"],source:/\.go$/,
runners:[T],workspace:we,async packageSuites(e){const s=((0,m.existsSync)((0,c.join)(e,"go.work"))?await(0,_.lS)(e,we):[]).map(n=>({kind:"runner",runner:T.id,name:"test",folder:n}));return s.length>0?{suites:s}:null},commandEnv:L,installed:{variables:["GOFLAGS"],programs:["go"]},dependencyLists:[{file:/\bgo\.sum$/}],installs:(e,{sharedCaches:t})=>e.map(s=>({program:"go mod download",cwd:(0,c.dirname)(s),lastingEnv:{GOMODCACHE:(0,c.join)(t,"go-modules")}})),prepareCopy:({caches:e,sharedCaches:t})=>({
GOCACHE:(0,c.join)(t,"go-build"),GOLANGCI_LINT_CACHE:(0,c.join)(e,"golangci-lint"),STATICCHECK_CACHE:(0,c.join)(e,"staticcheck")}),compileError:/\[(build|setup) failed\]/,unitOf:e=>c.posix.dirname(e),parentsOf:({name:e,file:t=".go"})=>t.endsWith(".go")?(0,I.fY)(e):[],takeOutRejected:le,linters:e=>A(e,[Oe].filter(P())),toolchain(e,t){const s=t.filter(o=>(0,m.existsSync)((0,c.join)(e.dir,o,"go.mod"))),n=(0,v.Ku)(e,"go.work",...s.map(o=>c.posix.join(o,"go.mod")));if(!(s.length===0||!n))return{action:{
uses:ie,with:{"go-version-file":n}},install:s.map(o=>o==="."?"go mod download":`go -C ${(0,k.h)(o)} mod download`)}}};function Se(e,t){return[...e.replace(/\/\/.*/g,"").matchAll(new RegExp(`^\\s*${t}\\b\\s*(?:\\(([^)]*)\\)|(.*))`,"gm"))].flatMap(([,n,o=""])=>(n??o).match(/(?<=^\s*)("[^"]*"|\S+)/gm)??[]).map(n=>n.replaceAll('"',""))}var C=d(3632),D=d(1455),G=d(2792),ee=d(151);const X=/\.([cm]?[jt]sx?|vue|svelte)$/;function J(e){return Array.from(e.matchAll(/\b(?:from|import|require)\s*\(?\s*['"]([^'"\n]+)['"]/g),
([,t=""])=>t)}const V=/^(dist([.-]\w+)?|\.?build|libs?|out|\.?output|esm?|cjs|compiled)$/,fe=/^(\.|\.\/.*|node|import|require|module-sync|default)$/,oe=/\.[cm]?[jt]sx?$/,ye=/(^|[/._-])(e2e|cy|cypress|playwright|test-d|fixtures?)[/._]/,pe=/\b(__dirname|import\.meta|(exec|spawn|fork)\w*\s*[(`])/,je=/^(vite(st)?|jest)\.(config|workspace|shared)\./,ue=e=>(0,E.y)(e)??"";async function Te(e,t){for(const s of new Set(t))if(await(0,ee.pi)(e,s))return!0;return!1}async function Z({folder:e}){const t=ue((0,c.
join)(e,"package.json")),{exports:s,main:n}=JSON.parse(t),o=Ce(s??n).map(r=>/\.\w+$/.test(r)?r:`${r}/index.js`);return Te(e,o.filter(r=>oe.test(r)).map(r=>r.replace("*","x")))}function Ce(e){return typeof e=="string"?[e]:Object.entries(e??{}).flatMap(([t,s])=>Array.isArray(e)||fe.test(t)?Ce(s):[])}async function de({name:e=""},t){const s=async(a,f)=>(await(0,D.readdir)(a)).filter(h=>f.test(h)).map(h=>ue((0,c.join)(a,h))),n=async a=>(await Promise.all(t.map(f=>s(f,a)))).flat().join(`
`),o=await n(je),r=/tsconfig-?paths|pathsToModuleNameMapper|nxViteTsPaths/i.test(o)?o+await n(/^tsconfig.*\.json$/):/\b(alias|moduleNameMapper)\b[^]*/.exec(o)?.[0]??"",i=/^@[^/]+\//.exec(e)?.[0];return[`${e}'`,`${e}"`,`${e}$`,...i?[`${i}*`,`${i}(`]:[]].some(a=>r.replaceAll("\\","").includes(a))}async function xe(e,t,s){const n=new Set(t.map(i=>(0,c.resolve)(e.folder,i))),o=new Set;for(const i of await(0,ee.x6)(e.folder)){if(!oe.test(i)||!(0,G.hl)(i)||ye.test(i))continue;const l=ue((0,c.join)(e.folder,
i)),a=(0,c.dirname)((0,c.join)(e.folder,i));for(const f of J(l))f.startsWith(".")?o.add((0,c.resolve)(a,f)):`${f}/`.startsWith(`${e.name??""}/`)&&o.add(e.folder);for(const f of jn(l))n.add((0,c.resolve)(f.startsWith("..")?a:e.folder,f))}const r=[];for(const i of s){const l=[...n,...o].flatMap(f=>Tn(i,f)??[]),a=o.has(i.folder)&&!await de(i,[e.folder]);(await Te(i.folder,l)||a&&await Z(i))&&r.push(i)}return r}function jn(e){return e.split(`
`).filter(t=>pe.test(t)).flatMap(t=>t.replace(/['"],\s*['"]/g,"/").match(/[\w.-]*(\/[\w.-]+)+/g)??[]).map(t=>t.replace(/^\/(?=\.\.)/,""))}function Tn({folder:e},t){const[s,n=""]=t.slice(e.length).split(/[\\/]/);return t.startsWith(e)&&s===""&&V.test(n)?`${n}/`:void 0}var xn=d(4006),ft=d.n(xn);const bn=/^(\w+=.*|cross-env|env|dotenv|dotenvx|node|npx|pnpx|bunx|pnpm|yarn|bun|c8|nyc|time)$/s;function z(e,t){const s=e.findIndex(n=>t.test(n.replace(/^[^=]*[\\/]/,"")));return s===0||s>0&&bn.test(e[0]??
"")?s+1:-1}function Ie(...e){return new RegExp(e.map(({source:t})=>t).join("|"))}const An=/^(npm|pnpm|yarn|bun)$/,Rn=/^(turbo|lerna|nx|lage|wsrun|ultra)$/,Pn=/^(-r|--recursive|-ws|--workspaces|workspaces)$/,$n=/^(--workspace|workspace|--filter|-F|--scope|--include|--projects)$/,Mn=/^--(exclude|ignore)$/,Cn=/^(-t|--targets?)$/;function _e(e){const t=z(e,Rn),s=t>=0?t:z(e,An);if(s<0)return null;const o=e.slice(s,e.includes("--",s)?e.indexOf("--",s):void 0).flatMap(a=>/^(-[^=]+)=(.*)$/s.exec(a)?.slice(
1)??a),r=a=>$n.test(a)||a==="-w"&&e[s-1]==="npm",i={scripts:[],filters:[]};for(const[a,f]of o.entries()){const p=o[a-1]??"";r(p)?i.filters.push(f):Mn.test(p)?i.filters.push(`!${f}`):Cn.test(p)?i.scripts.push(...f.split(",")):f.startsWith("-")||i.scripts.push(f==="t"?"test":f)}const l=t>=0||i.filters.length>0||o.some(a=>Pn.test(a));return i.scripts=i.scripts.filter(a=>/(^|[:_-])(tests?|unit|spec|e2e|coverage|vitest|jest)($|[:_-])/.test(a)&&!/lint|type|format/.test(a)),l&&i.scripts.length>0?i:null}
function In({filters:e},{folder:t,name:s=""}){const n=r=>{const i=r.replace(/^!?(?:\{(.*)\}$)?/,"$1").replace(/^\.\/|\/$/g,"");if(i===""||i===".")return t===i;const l=ft()([i,`${i}/**`],{bash:!0,dot:!0,nonegate:!0});return[t,s,s.replace(/^@.*\//,"")].some(a=>l(a))},o=e.filter(r=>!r.startsWith("!"));return(o.length===0||o.some(r=>/\.\.\.|\[/.test(r)||n(r)))&&!e.some(r=>r.startsWith("!")&&n(r))}var kn=d(8995),be=d(6069),pt=d(766);const ut=["npm","pnpm","yarn","bun"],Nn={npm:["package-lock.json","n\
pm-shrinkwrap.json"],pnpm:["pnpm-lock.yaml"],yarn:["yarn.lock"],bun:["bun.lock","bun.lockb"]},Ve=u.NpB(u.g1P(u.YjP(),u.L5J()),{}),Ln=u.FsL(u.YjP(),u.qFJ(),u.Ikc({name:u.NpB(u.YjP(),""),version:u.lqM(u.L5J()),config:u.lqM(u.L5J()),engines:u.lqM(u.L5J()),bin:u.lqM(u.L5J()),workspaces:u.lqM(u.L5J()),scripts:Ve,dependencies:Ve,devDependencies:Ve,packageManager:u.NpB(u.YjP(),"")}));async function te(e){const t=(0,c.join)(e,"package.json");if(!(0,m.existsSync)(t))return null;const s=u.xLC(Ln,(0,pt.g)(
await(0,D.readFile)(t)));if(!s.success)throw new be.P_(`${t} cannot be read (${s.issues[0].message}). Correct it.`);const{workspaces:n,scripts:o,dependencies:r,devDependencies:i,packageManager:l,...a}=s.output,f=mt(e),p=ut.find(b=>l.startsWith(`${b}@`))??f?.manager??"npm",h=b=>(f&&(0,E.y)((0,c.join)(f.folder,b)))??"",g=p==="yarn"&&(/^yarn@(?!1\.)/.test(l)||Ne({folder:e})||/^__metadata:/m.test(h("yarn.lock"))),y=p==="pnpm"&&/^lockfileVersion: '?(5\.4|6\.)/.test(h("pnpm-lock.yaml"));return{folder:e,
name:a.name,manager:p,hasModernYarn:g,skipsPreAndPost:g||y,variables:Object.fromEntries(dt("npm_package",{...a,json:t})),hasWorkspaces:n!==void 0,scripts:Object.fromEntries(Object.entries(o).filter(Dn)),dependencies:Object.keys({...r,...i})}}function dt(e,t){return t===void 0?[]:t===null||t===!1?[[e,""]]:typeof t!="object"?[[e,typeof t=="string"?t:JSON.stringify(t)]]:Object.entries(t).flatMap(([s,n])=>dt(`${e}_${s}`,n))}function Dn(e){return typeof e[1]=="string"&&e[1].trim()!==""&&!e[1].includes(
"Error: no test specified")}function mt(e){for(const t of(0,v.tD)(e)){const s=ut.findLast(n=>Nn[n].some(o=>(0,m.existsSync)((0,c.join)(t,o))));if(s)return{folder:t,manager:s}}}function ke(e){return(0,v.tD)(e).map(t=>(0,c.join)(t,"node_modules",".bin"))}function Ne({folder:e}){return(0,v.tD)(e).some(t=>(0,m.existsSync)((0,c.join)(t,".pnp.cjs")))}function ht(e,t){return Ne(e)?`yarn exec ${t}`:t}function gt(e,t){return Ne(e)?e.dependencies.includes(t):yt(e,t)!==void 0}function Fn(e,t){const s=yt(e,
t);return s&&/"version":\s*"([\w.+-]+)"/.exec((0,E.y)(s)??"")?.[1]}function yt({folder:e},t){return((0,kn.createRequire)((0,c.join)(e,"package.json")).resolve.paths(t)??[]).map(n=>(0,c.join)(n,t,"package.json")).find(m.existsSync)}function _t({manager:e},t){return`${e} ${e==="npm"?"install":"add"} -D ${t}`}const Le={npm_config_yes:"false",COREPACK_ENABLE_NETWORK:"0"};function Ae({manager:e},t,s=[]){const n=t==="test"&&e!=="bun"?[t]:["run",t],o=e==="npm"&&s.length>0?["--"]:[];return{command:[e,...n].
join(" "),program:e,args:[...e==="pnpm"?["run",t]:n,...o,...s],env:Le}}var vt=d(9370);const ze=/^(build|compile|bundle)([:_-]|$)/,Un=u.FsL(u.Ikc({target:u.YjP(),dependencies:u.lqM(u.zMY()),projects:u.lqM(u.L5J())}),u.pdi(({target:e,dependencies:t,projects:s="self"})=>t||s!=="self"?`^${e}`:e)),Et=u.NpB(u.YOg(u.NpB(u.KCZ([u.YjP(),Un]),"")),[]),Qe=u.NpB(u.g1P(u.YjP(),u.NpB(u.Ikc({dependsOn:Et,outputs:Et}),{dependsOn:[],outputs:[]})),{}),Bn=u.Ikc({tasks:Qe,pipeline:Qe,targetDefaults:Qe});async function Wn({
folder:e,dependencies:t}){const s=[["turbo",["turbo.json","turbo.jsonc"],Xe],["nx",["nx.json"],Xe],["lerna",["nx.json"],Xe],["lage",["lage.config.js","lage.config.cjs","lage.config.mjs"],Hn]];for(const[n,o,r]of s){const i=o.map(l=>(0,c.join)(e,l)).find(m.existsSync);if(i&&t.includes(n))return{runner:n,tasks:r((0,pt.g)(await(0,D.readFile)(i)))}}}function Xe(e){const t=u.xLC(Bn,(0,vt.qg)(e));return Object.values(t.success?t.output:{}).flatMap(s=>Object.entries(s)).map(([s,{dependsOn:n,outputs:o}])=>({
name:s,dependsOn:n,hasOutputs:o.length>0}))}function Hn(e){return[...e.matchAll(/([\w@/#:-]+)['"]?\s*:\s*(?:\{[^{}]*?dependsOn['"]?\s*:\s*)?\[([^\]]*)\]/g)].map(([,s="",n=""])=>({name:s,dependsOn:n.match(/[\w@/#:^-]+/g)??[]}))}function me(e){return e.replace(/^.*[#^]/,"")}function Kn({tasks:e},t){const s=new Set(t);for(const n of s){if(ze.test(me(n)))continue;const o=e.flatMap(({name:r,dependsOn:i})=>me(r)===me(n)?i:[]);for(const r of o)s.add(n.startsWith("^")?`^${me(r)}`:r)}return[...s].filter(
n=>ze.test(me(n)))}const Gn=/^(tsc|tsgo|tsup|tsdown|unbuild|rollup|rolldown|esbuild|webpack|babel|swc|ncc|tshy|microbundle|bunchee|pkgroll|make)$/,Ot=/^(npm|pnpm|yarn|bun|run-[sp]|npm-run-all2?)$/,wt=/^(turbo|nx|lerna|lage|wsrun|ultra|vite|next|nuxt|astro|gulp|grunt)$/,Yn=/^(turbo|nx|lerna|lage|workspaces?|-[brwFC]|-ws|--(build|recursive|filter|workspaces?|prefix)(=.*)?)$/,St=" ";async function Jn(e,{members:t=[],run:s}={}){const n=await te((0,c.resolve)(e));if(!n)return;const o=s?{...n,scripts:{
...n.scripts,[St]:s}}:n,r=t.filter(N=>N!==".").map(N=>te((0,c.join)(o.folder,N))),i=(await Promise.all(r)).filter(N=>N!==null),l={root:o,members:i,graph:await Wn(o)},a=De(o,s?St:"test"),f=s?[]:a.filter(_e),p=a.filter(N=>!f.includes(N)),h=p.some(N=>_e(N)&&z(N,wt)>=0),g=!s&&f.length===0&&i.length>1&&i.every(({scripts:N})=>N.test);if(h||!g&&p.some(Tt))return;const y=[...new Set(["test",...f.flatMap(N=>_e(N)?.scripts??[])])],b=new Map;f.length===0&&!g&&(p.length>0||i.length===0)&&b.set(o,p);for(const N of i){
const ae=y.flatMap(U=>De(N,U));ae.length>0&&b.set(N,ae)}const j=[...l.graph&&!s?Kn(l.graph,y):[],...f.flatMap(N=>N.flatMap(ae=>ae.split(/[,=]/))).filter(jt)],H=zn(l,[...b.keys()],j)??await Qn(l,b);return H&&Zn(l,H)}const jt=e=>ze.test(e);function De(e,t,s=new Set){if(!Object.hasOwn(e.scripts,t)||s.has(t))return[];s.add(t);const n=(0,C.K)(e.scripts[t]??"").map(o=>o.map(({text:r})=>r));return[...e.skipsPreAndPost?[]:De(e,`pre${t}`,s),...n.flatMap(o=>{const i=z(o,Ot)>=0&&!_e(o)?Object.keys(e.scripts).
filter(l=>Vn(o,l)):[];return[o,...i.flatMap(l=>De(e,l,s))]})]}function Vn(e,t){return e.some(s=>s===t||/:\*+$/.test(s)&&t.startsWith(s.replace(/\*+$/,"")))}function Tt(e){if(z(e,Gn)>=0)return!e.some(n=>/^--(noEmit|emitDeclarationOnly)$/i.test(n));const t=Math.max(z(e,Ot),z(e,wt));return e[0]==="node"&&e.some(n=>/(^|\/)build\.[cm]?[jt]s$/.test(n))||t>=0&&e.slice(t).some(jt)}function Re(e,t,s=new Set){return e.flatMap(({dependencies:n})=>t.flatMap(o=>!n.includes(o.name??"")||s.has(o)?[]:(s.add(o),
[...Re([o],t,s),o])))}function zn({members:e,graph:t},s,n){const o=[...new Set(n.map(me))],r=n.every(f=>f.startsWith("^")),i=e.filter(({name:f})=>n.some(p=>p.startsWith(`${f??""}#`))),l=[...i,...n.some(f=>!/[#^]/.test(f))?s:[]],a=[...new Set([...Re([...s,...i],e),...l])].filter(f=>t?.runner==="nx"||o.some(p=>Object.hasOwn(f.scripts,p)));return o.length>0&&a.length>0?{scripts:o,packages:a,onlyDependencies:r}:void 0}async function Qn({root:e,members:t},s){const n=new Set;for(const l of Re([e,...t],
t))await Z(l)&&n.add(l);const o=new Set;for(const[l,a]of s){const f=a.filter(Tt);if(f.flat().some(h=>Yn.test(h)))continue;for(const h of Re(l===e?[e,...t]:[l],t))n.has(h)&&!await de(h,[l.folder,e.folder])&&o.add(h);const p=a.flatMap(Xn);for(const h of await xe(l,p,[e,...t]))(h!==l||f.length===0)&&o.add(h)}const r=[...new Set([...Re([...o],t),...o])],i=["build","compile","bundle"].find(l=>[e,...o].some(({scripts:a})=>Object.hasOwn(a,l)));if(!(o.size===0||!i))return{scripts:[i],packages:r.filter(l=>o.
has(l)||Object.hasOwn(l.scripts,i)),onlyDependencies:[...o].every(l=>n.has(l))}}function Xn(e){return z(e,/^(rm|rimraf|del|shx|mkdir)$/)>=0?[]:e.filter((t,s)=>s>0&&!/^(-x|--.*(exclude|ignore|dir|out).*)$/i.test(e[s-1]??""))}const Ze=(e,t)=>`${e} "${t}"`;function Zn({root:e,members:t,graph:s},{scripts:n,packages:o,onlyDependencies:r}){const i=j=>n.some(H=>Object.hasOwn(j.scripts,H)),l=t.flatMap(j=>i(j)&&!o.includes(j)&&j.name||[]),a=(r?["*^..."]:l.map(j=>`!${j}`)).map(j=>Ze("--filter",j)),f=(...j)=>j.
join(" "),p=j=>n.map(j).join(" && "),h=s?.tasks.filter(({name:j})=>n.includes(me(j)))??[],g=o.every(j=>j!==e&&i(j));if(s?.runner==="nx"&&(h.length>0||!i(e)))return f("nx run-many -t",n.join(),...l.length>0?[Ze("--exclude",l.join())]:[]);if(s?.runner==="turbo"&&g&&h.length>0)return f("turbo run",...n,...a,...h.every(({hasOutputs:j})=>j)?[]:["--force"]);if(s?.runner==="lerna"&&g)return p(j=>f("lerna run",j,...l.map(H=>Ze("--ignore",H))));if(s?.runner==="lage"&&g&&h.length>0)return f("lage",...n);const{
manager:y}=e;return n.every(j=>Object.hasOwn(e.scripts,j))&&(!g||l.length===0)?p(j=>`${y} run ${j}`):y==="pnpm"?p(j=>f("pnpm -r",...a,"run",j)):o.flatMap(({name:j="",scripts:H})=>n.filter(N=>Object.hasOwn(H,N)).map(N=>qn[y](j,N))).join(" && ")||void 0}const qn={npm:(e,t)=>`npm run ${t} -w ${e}`,yarn:(e,t)=>`yarn workspace ${e} run ${t}`,bun:(e,t)=>`bun run --filter ${e} ${t}`},es=String.raw`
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
`,ts=String.raw`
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
`,ns=/^(-[beiou]|--no-.*|--(bail|ci|coverage|collectCoverage|watch|watchAll|runInBand|verbose|silent|colors?|forceExit|detectOpenHandles|passWithNoTests|logHeapUsage|json|cache|expand|noStackTrace|randomize|updateSnapshot|runTestsByPath))$/,ss=/^--(\w*[pP]rojects|roots|\w*[rR]eporters|\w+Patterns|setupFiles\w*|testMatch|testRegex|module(Paths|Directories|FileExtensions))$/,os={id:"jest",bareCommand:"jest",flagsFirst:!1,argumentsAt(e){const t=z(e,/^(react-scripts|react-app-rewired|craco)$/);return e[t]===
"test"?t+1:z(e,/^jest(\.js)?$/)},valuesOf:e=>ns.test(e)?0:ss.test(e)?1/0:1,chooser:e=>t=>{try{return new RegExp(e.replace(/^\.\//,""),"i").test(`/${t}`)}catch{return!0}},isUsedBy:e=>e.dependencies.includes("jest"),adapt(e,{args:t,patterns:s},n){const{folder:o,caches:r,coverage:i,only:l,affectedBy:a,failFast:f}=n;if(a&&(s.length>0||t.some(j=>j.startsWith("--testPathPattern"))))return null;const p=a??l,h=(0,c.join)(o,"jest.json"),g=(0,c.join)(o,"reporter.cjs");f&&(0,m.writeFileSync)(g,es);const y=(0,c.
join)(o,"reach.cjs"),b=n.wantsReach&&i==="on"&&!rs(e,t);b&&(0,m.writeFileSync)(y,ts);const F={on:["--coverage","--coverageReporters=lcovonly",`--coverageDirectory=${o}`],off:["--coverage=false"],"as-it-is":[]};return{add:["--watchAll=false",...f?["--bail=true","--reporters=default",`--reporters=${g}`]:["--bail=false","--json",`--outputFile=${h}`],...b?["--reporters=default",`--reporters=${y}`]:[],"--testLocationInResults",...r&&!t.some(j=>/^--cache-?directory/i.test(j))?[`--cacheDirectory=${(0,c.
join)(r,"jest")}`]:[],...F[i],...p?["--passWithNoTests",a?"--findRelatedTests":"--runTestsByPath"]:[]],drop:{switches:/^(--watch|--watchAll|--json|--bail|-b)$/,options:Ie(/^--outputFile$/,...i==="on"?[/^--coverage(D|-d)irectory$/]:[])},files:p,reports:{tests:h,coverage:(0,c.join)(o,"lcov.info"),reach:(0,c.join)(o,"reach.jsonl")},notices:[]}}};function rs({folder:e},t){const n=(0,v.wX)(e).filter(o=>/^(package\.json$|jest\.config\.)/.test(o)).map(o=>(0,E.y)((0,c.join)(e,o))).join(`
`);return t.some(o=>/^(-c|--config)\b/.test(o))||/\breporters\b|\.\.\.\w|['"]\.\.\//.test(n)}const xt=["c8","nyc"],bt=/^(-[ot]|--reports?-dir|--temp-dir(ectory)?)$/,is=/^(-s|--silent)$/,as=/^(-[as]|--(silent|all|instrument|check-coverage|100))$/;function cs(e,t,s){const{folder:n,coverage:o}=s,r=t.findIndex(At);if(o==="as-it-is"||o==="off"&&r<0)return{notices:[]};const i=(0,c.join)(n,"coverage/lcov.info"),l=`--temp-directory=${(0,c.join)(n,"raw-coverage")}`,a=[`--report-dir=${(0,c.join)(n,"covera\
ge")}`,l];if(r<0){const h=xt.filter(b=>gt(e,b)),g=h.find(b=>e.dependencies.includes(b))??h[0];if(!g)return{notices:[`Coverage was not measured. To measure it: ${_t(e,"c8")}`]};const y=[g,"--reporter=lcovonly","--check-coverage=false",...a];return{head:{at:t.findIndex(b=>!/^\w+=/.test(b)),add:y},report:i,notices:[]}}if(o==="on"){const h=!ls(e),g=["--reporter=lcovonly",...h?a:[]],y={switches:is,options:h?bt:void 0};return{head:{at:r+1,add:g,drop:y},report:i,notices:[]}}const p=Rt(t[r]??"")==="nyc"?
["--instrument=false","--all=false","--silent=true"]:["--reporter=none","--all=false"];return{head:{at:r+1,add:[...p,"--check-coverage=false",...a],drop:{switches:as,options:bt}},notices:[]}}function At(e){return xt.includes(Rt(e))}function Rt(e){return e.replace(/^.*[\\/]|\.js$/g,"")}function ls({scripts:e}){return Object.entries(e).some(([t,s])=>/^(post)?test(:|$)/.test(t)&&/\b(nyc|c8) (report|check-coverage)\b/.test(s))}function fs(e){return`const settings = ${JSON.stringify(e)};${ps}`}const ps=String.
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
`,us=/^(-[fgjnORrstu]|--(config|package|opts|extension|file|globals?|ignore|exclude|f?grep|jobs|node-option|reporter(-options?)?|require|import|(experimental-)?loader|retries|slow|spec|timeouts?|ui|watch-(files|ignore)))$/,ds={id:"mocha",bareCommand:"mocha",flagsFirst:!1,argumentsAt:e=>z(e,/^(_|ts-)?mocha(\.js)?$/),valuesOf:e=>us.test(e)?1:0,chooser:()=>()=>!0,isUsedBy:e=>e.dependencies.includes("mocha"),adapt(e,{head:t},s){const{folder:n,only:o,affectedBy:r,failFast:i=!1}=s;if(r)return null;const l=(0,c.
join)(n,"plugin.cjs"),a=(0,c.join)(n,"mocha.json");(0,m.writeFileSync)(l,fs({report:a,only:o,failFast:i}));const{report:f,...p}=cs(e,t,s);return{add:[`--require=${l}`],drop:{switches:/^(--watch|-w)$/,options:/^--watch-(files|ignore)$/},reports:{tests:a,coverage:f},...p}}};var Pt=d(3136),he=d(3382);function ms(e){return`const settings = ${JSON.stringify(e)};${hs}`}const hs=String.raw`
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
`,gs=["**/{*.test,*-test,*_test,test-*,test}.{js,cjs,mjs}","test/**/*.{js,cjs,mjs}"],ys=20,_s=["--experimental-test-coverage","--disable-warning=MaxListenersExceededWarning"],vs=/^(-[rC]|--(import|require|(experimental-)?loader|conditions|env-file.*|tsconfig|disable-warning|watch-path|test-(concurrency|timeout|shard|isolation|global-setup|reporter.*|coverage-.*|.*-pattern)))$/,Es={id:"node",bareCommand:"node --test",flagsFirst:!0,argumentsAt:e=>e.includes("--test")?z(e,/^(node|tsx)$/):-1,valuesOf:e=>vs.
test(e)?1:0,chooser(e,t){if(/[$`]/.test(e))return()=>!0;const s=new Set((0,he.AZ)(e,{cwd:t,ignore:v.rN}));return n=>s.has(n)},async isUsedBy({folder:e}){return(await(0,he.TI)(gs,{cwd:e,absolute:!0,deep:4,ignore:v.rN})).slice(0,ys).some(s=>/['"]node:test['"]/.test((0,E.y)(s)??""))},adapt(e,t,{folder:s,coverage:n,only:o,affectedBy:r,failFast:i=!1}){if(r)return null;const l=(0,c.join)(s,"reporter.mjs"),a=(0,c.join)(s,"tests.json"),f=(0,c.join)(s,"lcov.info");return(0,m.writeFileSync)(l,ms({file:a,failFast:i})),
{add:[...qe("spec","stdout"),...qe((0,Pt.pathToFileURL)(l).href,"stderr"),...n==="on"?[..._s,...qe("lcov",f)]:[]],drop:{switches:n==="off"?/^--(watch|experimental-test-coverage)$/:/^--watch$/,options:Ie(/^--(test-reporter(-destination)?|watch-path)$/,...n==="off"?[/^--test-coverage-/]:[])},files:o?.some(p=>/[[\]{}()*?!]/.test(p))?void 0:o,reports:{tests:a,coverage:f},notices:[]}}};function qe(e,t){return[`--test-reporter=${e}`,`--test-reporter-destination=${t}`]}var ve=d(8161);async function et(e,t){
const s={stdout:"",stderr:""};try{const{exitCode:n}=await(0,S.ql)(e,{...t,output:null,log:void 0,printed:s});return{exitCode:n,stdout:s.stdout}}catch(n){if(n instanceof be.P_&&!(n instanceof be._n))return null;throw n}}const Os=/node.?(options|version)|script.?shell|shell.?emulator|(ignore|post).?scripts|node.?linker\W+pnp/i,ws=/(?:\$\{?|%|env\.)(npm_\w+)/g,Fe=["node","-p","JSON.stringify(process.env)"],Ss={npm:["exec","--call",Fe.map(k.h).join(" ")],pnpm:["exec",...Fe],yarn:["--silent","exec","\
--",...Fe],bun:["run",...Fe]},js=/^(npm_config_(call|argv)|npm_command|npm_lifecycle_\w+|YARN_SILENT|SHLVL|_)$/,$t=new Map;async function Mt(e,t,{supervision:s,folder:n}){const o={...Le,npm_lifecycle_event:t.trim()||"test"};if(e.hasModernYarn)return{runsPreAndPost:!1,launch:f=>({program:"yarn",args:["exec",f],env:o})};const r={...o,...e.variables,INIT_CWD:e.folder,npm_lifecycle_script:e.scripts[t]??""},i=await bs(e,r,s),l={...i?.variables,...r},a=i?.shell??(e.manager==="bun"?Ts(s.env):void 0);return{
runsPreAndPost:i?.runsPreAndPost??!e.skipsPreAndPost,launch(f){return i?.emulatesShell?xs(e,f,n,l):{...a?{program:a,args:["-c",f]}:{program:f},env:l,path:"PATH"in l?void 0:ke(e.folder)}}}}function Ts({PATH:e}){return process.platform==="win32"?void 0:$().sync("bash",{path:e,nothrow:!0})??void 0}function xs(e,t,s,n){const o=(0,c.join)(s,"script"),r=n.npm_lifecycle_event??"",i={[r]:`cd ${(0,k.h)(e.folder)} && ${t}`},l={...(0,_.c_)(JSON.parse((0,E.y)((0,c.join)(e.folder,"package.json"))??"{}")),scripts:i};
return(0,m.mkdirSync)(o,{recursive:!0}),(0,m.writeFileSync)((0,c.join)(o,"package.json"),JSON.stringify(l)),{program:"pnpm",args:["--dir",o,"--config.shell-emulator=true","run",r],env:n,path:ke(e.folder)}}async function bs(e,t,s){const{env:n}=s,o=[...As(e,n).map(a=>(0,E.y)(a)??""),...Object.keys(n).filter(a=>/^(p?npm_config|yarn)_/i.test(a))],r=[...Object.values(e.scripts).join(`
`).matchAll(ws)];if(!o.some(a=>Os.test(a))&&r.every(([,a=""])=>a in t))return;const i=JSON.stringify([e.folder,e.manager,e.variables,o,n]),l=$t.get(i)??await Rs(e,s);return l&&$t.set(i,l),l}function As({folder:e},t){const s=[(0,c.join)(t.XDG_CONFIG_HOME||(0,c.join)((0,ve.homedir)(),".config"),"pnpm"),(0,c.join)((0,ve.homedir)(),"Library/Preferences/pnpm"),(0,c.join)((0,ve.homedir)(),"AppData/Local/pnpm/config")];return[...[...(0,v.tD)(e),(0,ve.homedir)()].flatMap(n=>[".npmrc",".yarnrc","pnpm-wor\
kspace.yaml"].map(o=>(0,c.join)(n,o))),...s.flatMap(n=>[(0,c.join)(n,"rc"),(0,c.join)(n,"config.yaml")]),...Object.entries(t).flatMap(([n,o=""])=>/^npm_config_(user|global)config$/i.test(n)?o:[]),(0,c.join)((0,c.dirname)(process.execPath),"../etc/npmrc")]}async function Rs({manager:e},t){const s=async a=>{const f=await et({program:e,args:a,env:Le},t),[p=""]=f?.stdout.match(/^\{(".*\}$|$[^]*?^\})/gm)?.slice(-1)??[];try{return(0,_.c_)(JSON.parse(p))}catch{return}},n=await s(Ss[e]);if(!n)return;const o=Object.
entries(n).filter(([a,f])=>f!==t.env[a]&&!js.test(a)),r=Object.fromEntries(o.map(([a,f])=>[a,String(f)]));if(e!=="pnpm"){const a=e==="npm"&&Ct(n,"ignore_scripts")==="true";return{variables:r,shell:It(Ct(n,"script_shell")),runsPreAndPost:!a}}const i=Object.entries(await s(["config","list","--json"])??{});for(const[a,f]of i)/^[a-z][\w-]*$/i.test(a)&&(typeof f=="string"||typeof f=="boolean"||typeof f=="number")&&(r[`npm_config_${a.replace(/-|(?=[A-Z])/g,"_").toLowerCase()}`]=String(f));const l=r.npm_config_enable_pre_post_scripts;
return{variables:r,shell:It(r.npm_config_script_shell),emulatesShell:r.npm_config_shell_emulator==="true",runsPreAndPost:l===void 0?void 0:l==="true"}}function Ct(e,t){return e[`npm_config_${t}`]??e[`NPM_CONFIG_${t.toUpperCase()}`]}function It(e){return typeof e=="string"&&!/^$|\bcmd(\.exe)?$/i.test(e)?e:void 0}const kt="cd .",Ps=/^(eslint|prettier|biome|oxlint|xo|standard|stylelint|knip|tsd|publint|attw)$/,$s=/^(test:)?(lint|format|fmt|prettier|type-?check)(:|$)|^test:types$/;function Ee(e,t,s=[]){
const{scripts:n}=t.project,o=n[e];if(o===void 0||s.includes(e))return null;const i=(0,C.K)(o).flatMap(g=>Ls(o,g,t,[...s,e])??Ds(g,t,[...s,e])??(t.leavesOut?.(g.map(({text:y})=>y))?{replacements:[Pe(g)]}:Is(o,g,t)??[]));if(i.length===0)return null;const l=g=>t.withoutLinters?(0,C.K)(g).filter(Cs).map(Pe):[],[a="",f=""]=t.withoutPreAndPost?[]:[n[`pre${e}`],n[`post${e}`]],p=[tt(a,l(a)),tt(o,[...i.flatMap(({replacements:g})=>g),...l(o)]),tt(f,l(f))],h=i.length===1&&[a,o,f].flatMap(l).length===0;return{
line:p.filter(Boolean).map(Ms).join(" && "),appendable:h?i[0]?.appendable:void 0}}function Ms(e){return`(${e}${e.includes(" #")?`
`:""})`}function tt(e,t){let s="",n=0;for(const{start:o,end:r,text:i}of t.toSorted((l,a)=>l.start-a.start))o<n||(s+=e.slice(n,o)+i,n=r);return s+e.slice(n)}function Pe(e){return{start:e[0]?.start??0,end:e.at(-1)?.end??0,text:kt}}function Cs(e){const t=e.map(({text:n})=>n);return z(t,/^(vue-)?tsc$/)>=0&&t.includes("--noEmit")||z(t,Ps)>=0||$s.test(nt(e)[0]?.text??"")}function Is(e,t,s){const n=t.map(U=>U.text),o=s.tools.find(U=>U.argumentsAt(n)>=0);if(!o)return null;const r=o.argumentsAt(n),i=t.slice(
r),l=Ns(i,o),a=l.slice(0,1).filter(({text:U})=>o.subcommands?.includes(U)),f=l.slice(a.length),p=s.adapt({tool:o,head:n.slice(0,r),args:n.slice(r),patterns:f.map(({text:U})=>U)});if(!p)return{replacements:[Pe(t)]};const{add:h,files:g=[],head:y}=p,b=[...Lt(i,p.drop),...y?.drop?Lt(t.slice(y.at,r-1),y.drop):[],...p.files?f:[],...p.subcommand?a:[]],F=U=>t.at(U)?.end??e.length,j=(U,re)=>({start:U,end:U,text:re.map(Me=>` ${(0,k.h)(Me)}`).join("")}),H=n.indexOf("--",r),N=F(o.flagsFirst?r-1:H<0?-1:H-1),
ae=!o.flagsFirst&&!p.subcommand&&!y&&b.length===0;return{replacements:[...y?[ks(t[y.at],y.add)]:[],j(F(r-1),p.subcommand?[p.subcommand]:[]),j(N,h),j(F(-1),g),...b.map(U=>({...U,text:""}))],appendable:ae&&N===e.trimEnd().length?[...h,...g]:void 0}}function ks(e,t){const s=e?.start??0;return{start:s,end:s,text:t.map(n=>`${(0,k.h)(n)} `).join("")}}const Nt=/^(true|false|\d+)$/;function Ns(e,t){let s=0;return e.filter(({text:n})=>n.startsWith("-")?(s=n.includes("=")||n==="--"?0:t.valuesOf(n),!1):s--<=
0&&!Nt.test(n))}function Lt(e,{switches:t,options:s}){return e.filter(({text:n},o)=>{const r=n.replace(/=.*/s,""),i=e[o-1]?.text??"";return!n.startsWith("-")&&(s?.test(i)||t.test(i)&&Nt.test(n))||t.test(r)||s?.test(r)})}function nt([e,...t]){return!e||!/^(npm|pnpm|yarn|bun)$/.test(e.text)?[]:t.filter(({text:s},n)=>!(n<3&&/^(run|run-script|-s|--)$/.test(s)))}function Ls(e,t,s,n){const o=t.findIndex((H,N)=>nt(t.slice(N)).length>0),r=t.slice(0,Math.max(0,o)),[i,...l]=nt(t.slice(r.length)),{project:a}=s,
f=i&&a.scripts[i.text],p=l.some(({text:H})=>/^(-[wrF]|-ws|--workspaces?|--prefix|--recursive|--filter)(=|$)/.test(H));if(!i||!f||p)return null;const h=r.some(({text:H})=>At(H))&&!/^\s*\w+=|[;&|\n]/.test(f);if(r.length>0&&!h)return null;const g=({start:H,end:N})=>e.slice(H,N),y=[...r.map(g),f,...l.map(g)].join(" "),b={...a.scripts,[i.text]:y},F=s.withoutPreAndPost&&t[r.length]?.text===a.manager,j=Ee(i.text,{...s,withoutPreAndPost:F,project:{...a,scripts:b}},n);return j&&{replacements:[{...Pe(t),text:`\
(${j.line})`}]}}function Ds(e,t,s){const n=e.map(({text:h})=>h),o=z(n,/^(run-[sp]|npm-run-all2?)$/);if(o<0||n.some(h=>/^(-[a-z]*r[a-z]*|--race)$|\s/.test(h)))return null;const{manager:r,scripts:i}=t.project,l=n.slice(o).flatMap(h=>Fs(h,Object.keys(i))),a=[...new Set(l)].map(h=>`${r} run ${(0,k.h)(h)}`).join(" && "),f=`${s.join(" ")} `,p=Ee(f,{...t,project:{...t.project,scripts:{...i,[f]:a}}},s);return p&&{replacements:[{...Pe(e),text:p.line}]}}function Fs(e,t){if(!e)return[];const s=o=>o.replace(
/[:/]/g,r=>r===":"?"/":":"),n=ft()(s(e),{dot:!0,nonegate:!0,strictSlashes:!0});return t.filter(o=>n(s(o)))}const Us=String.raw`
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
`,Bs=String.raw`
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
`,Ws=["bench","list","init","typecheck"],Hs=/^(-[uw]|--no-.*|--(run|watch|ui|update|coverage|silent|globals|dom|typecheck|isolate|passWithNoTests|allowOnly|logHeapUsage|hideSkippedTests|.*\.(enabled|only|headless)))$/,Ks={id:"vitest",bareCommand:"vitest",flagsFirst:!1,subcommands:["run","watch","dev","related"],argumentsAt(e){const t=z(e,/^vitest(\.mjs)?$/);return Ws.includes(e[t]??"")?-1:t},valuesOf:e=>Hs.test(e)?0:1,chooser:e=>t=>t.toLowerCase().includes(e.replace(/^\.\/?/,"").toLowerCase()),isUsedBy:e=>e.
dependencies.includes("vitest"),adapt(e,{args:t,patterns:s},n){const{folder:o,only:r,affectedBy:i,failFast:l,inThread:a}=n;if(i&&s.length>0)return null;const f=i??r,p=(0,c.join)(o,"vitest.json"),h=Js(e,t,n),[g,y]=[(0,c.join)(o,"reach.mjs"),(0,c.join)(o,"reach.jsonl")];n.wantsReach&&(0,m.writeFileSync)(g,`const REACH_FILE = ${JSON.stringify(y)};${Us}`);const b=n.keepLoadedIn&&(0,c.join)(o,"resident.mjs");return b&&(0,m.writeFileSync)(b,Bs),{order:b?{files:r??s,bail:l?1:0,report:p}:void 0,add:[...n.
wantsReach?[`--reporter=${g}`]:[],...b?[`--reporter=${b}`]:[],"--run",`--bail=${l?1:0}`,"--reporter=default","--reporter=json",...f&&!t.some(F=>F.startsWith("--passWithNoTests"))?["--passWithNoTests=true"]:[],...a&&!t.some(F=>F.startsWith("--pool"))?["--pool=threads"]:[],`--outputFile.json=${p}`,...h?.add??[]],drop:{switches:Ie(/^(--run|--watch|-w|--ui)$/,...h?[Gs]:[]),options:Ie(/^--(bail|reporter|outputFile(\.\w+)?)$/,...h?[Ys]:[])},files:f,subcommand:i&&"related",reports:{tests:p,coverage:(0,c.
join)(o,"coverage/lcov.info"),reach:y},notices:h?.notices??[]}}},Gs=/^--(no-)?coverage(\.(enabled|reportOnFailure|thresholds\.autoUpdate))?$/,Ys=/^--coverage\.(reporter|reportsDirectory)$/;function Js(e,t,{folder:s,coverage:n}){if(n==="as-it-is")return null;const o=["--coverage.enabled=false"];if(n==="off")return{add:o,notices:[]};const r=["v8","istanbul"].find(a=>gt(e,`@vitest/coverage-${a}`));if(!r){const a=Fn(e,"vitest"),f=_t(e,`@vitest/coverage-v8${a?`@${a}`:""}`);return{add:o,notices:[`Cove\
rage was not measured. To measure it: ${f}`]}}const i=t.some(a=>a.startsWith("--coverage.provider"));return{add:["--coverage.enabled","--coverage.reportOnFailure","--coverage.reporter=lcovonly",`--coverage.reportsDirectory=${(0,c.join)(s,"coverage")}`,"--coverage.thresholds.autoUpdate=false",...r==="istanbul"&&!i?["--coverage.provider=istanbul"]:[]],notices:[]}}const st=[Ks,os,ds,Es],ot=" ",Vs={id:"javascript",name:"Vitest, Jest, Mocha, node --test",async open(e){const t=await te(e);if(!t)return null;
const s=Ue(t,"test");if(s)return s;for(const n of st)if(await n.isUsedBy(t))return Dt(t,n.bareCommand);return null},async recognise(e,t,s){const n=await te(s).catch(()=>null);return n&&Dt(n,e)}},zs={testCall:/^(npm|pnpm|yarn) (run )?test$|^bun run test$/,async namesIn(e){const t=await te(e);return t&&Object.keys(t.scripts)},async open(e,t,{runsTests:s,withoutHandOver:n,withoutLinters:o}){const r=await te(e);return r?.scripts[t]?(s?Ue(r,t,n):null)??(n?Qs(r,t,o):(0,O.s)(Ae(r,t))):null}};function Dt(e,t){
const[,s,n=""]=/^(npm|pnpm|yarn)(?: run)? (\S+)$/.exec(t)??[];if(s===e.manager&&Object.hasOwn(e.scripts,n))return Ue(e,n);const o=Ue({...e,scripts:{...e.scripts,[ot]:t}},ot);return o&&{...o,command:t,viaTestScript:!1}}function Ue(e,t,s=!1){const[n]=Ut(e,t).tools;return n?(0,O.q)({tool:n.id,command:Ae(e,t).command,can:{select:"file",useThread:n.id==="vitest"},viaTestScript:!0},o=>Xs(e,t,o,s)):null}const Ft=e=>_e(e)!==null;function Qs(e,t,s){const n=Ae(e,t);return(0,O.q)({command:n.command,can:{select:"\
none"}},async o=>{const r=await Mt(e,t,o),i=Ee(t,{project:e,tools:[],adapt:()=>null,leavesOut:Ft,withoutLinters:s,withoutPreAndPost:!r.runsPreAndPost});return{...i?r.launch(i.line):n,reports:[]}})}function Ut(e,t){const s=[],n=[],o=Ee(t,{project:e,tools:st,withoutPreAndPost:e.hasModernYarn,adapt({tool:r}){return s.push(r),null},leavesOut(r){const i=_e(r);return i&&n.push(i),i!==null}});return{tools:s,handOvers:n,doesMore:s.length>0||/\w/.test(o?.line.replaceAll(kt,"")??"")}}async function Xs(e,t,s,n){
const o=await Mt(e,t,s),r=[],i=h=>{const g=s.only&&Zs(h,s.only,e);if(g?.length===0)return null;const y=(0,c.join)(s.folder,String(r.length));(0,m.mkdirSync)(y,{recursive:!0});const b=h.tool.adapt(e,h,{...s,folder:y,only:g});return b&&r.push(b),b},l={withoutPreAndPost:!o.runsPreAndPost,withoutLinters:s.testsOnly,leavesOut:n?Ft:void 0},{line:a="",appendable:f}=Ee(t,{project:e,tools:st,adapt:i,...l})??{};return r.length===0?null:{...t!==ot&&f&&!s.repeated?Ae(e,t,f):o.launch(a),order:(0,C.K)(a).length===
1?r[0]?.order:void 0,reports:r.map(({reports:h})=>h),notices:[...new Set(r.flatMap(({notices:h})=>h))]}}function Zs({tool:e,patterns:t},s,{folder:n}){const o=t.map(i=>e.chooser(i,n)),r=i=>o.length===0||o.some(l=>l((0,R.yV)(n,i)));return s.filter(i=>X.test(i)&&r(i))}const qs={npm:"npm ci --no-audit --no-fund",pnpm:"pnpm install --frozen-lockfile",yarn:"yarn install --frozen-lockfile",bun:"bun install --frozen-lockfile"};function eo(e,{sharedCaches:t}){const s=e.flatMap(o=>mt((0,c.dirname)(o))??[]),
n={YARN_GLOBAL_FOLDER:(0,c.join)(t,"yarn-global")};return[...new Map(s.map(({folder:o,manager:r})=>[o,r]))].map(([o,r])=>({program:qs[r],cwd:o,replaces:"node_modules",env:{npm_config_store_dir:(0,c.join)(t,"pnpm-store"),pnpm_config_store_dir:(0,c.join)(t,"pnpm-store"),BUN_INSTALL_CACHE_DIR:(0,c.join)(t,"bun"),...!(0,m.existsSync)((0,c.join)(o,".yarnrc.yml"))&&{YARN_CACHE_FOLDER:(0,c.join)(t,"yarn")}},lastingEnv:r==="yarn"?n:void 0}))}const to=[{file:/^((vitest|jest)\.(config|workspace|projects)\b.*|\.mocharc.*)$/},
{file:/^vite\.config\./,part:e=>/\btest\s*:[^]*/.exec(e)?.[0]??""},{file:/^package\.json$/,part:e=>JSON.stringify(Wt(e)),withOldPart(e,t){const[s,n]=[Bt(e),Wt(t)];return JSON.stringify({...s,...n,scripts:{...s.scripts,...n.scripts}})}}];function Bt(e){try{return{...JSON.parse(e)}}catch{return{}}}function Wt(e){const{scripts:t,jest:s,mocha:n}=Bt(e),o=Object.entries(t??{}).filter(([r])=>/^test(:|$)/.test(r));return{scripts:Object.fromEntries(o),jest:s,mocha:n}}const no=6e4;async function Ht(e,t){const s=e.
dependencies.includes("vue-tsc")?"vue-tsc":"tsc",n=(0,c.join)(t,"tsconfig.json"),o=[];for(const f of so(n))await Jt(e,s,f.path)&&o.push(f);const r=f=>(0,R.yV)(e.folder,f),i=f=>ht(e,`${s} ${f} --pretty false`);if(o.some(({path:f,references:p})=>p.some(h=>f!==n||(0,c.dirname)(h)!==t)))return{[Kt(r(n))]:i(`--build ${(0,k.h)(r(n))} --force`)};const a=o.map(({path:f})=>r(f));return Object.fromEntries(a.map(f=>[Kt(f),i(f==="tsconfig.json"?"--noEmit":`--noEmit --project ${(0,k.h)(f)}`)]))}function Kt(e){
return e==="tsconfig.json"?"typecheck":`typecheck (${(0,c.basename)(e)==="tsconfig.json"?(0,c.dirname)(e):e})`}function so(e){const t=new Set([e]),s=[];for(const n of t){if(!(0,m.existsSync)(n))continue;const{references:o}=Yt(n),r=(Array.isArray(o)?o:[]).flatMap(i=>(0,_.QQ)((0,_.c_)(i).path)).map(i=>Gt((0,c.resolve)((0,c.dirname)(n),i)));s.push({path:n,references:r});for(const i of r)t.add(i)}return s}function Gt(e){return e.endsWith(".json")?e:(0,c.join)(e,"tsconfig.json")}function Yt(e){return(0,_.
c_)((0,vt.qg)((0,E.y)(e)??""))}async function Jt(e,t,s){const{files:n,include:o,extends:r}=Yt(s),i=Array.isArray(n)&&n.length+(0,_.QQ)(o).length===0;if(i&&r===void 0)return!1;const l=ht(e,`${t} --listFilesOnly --pretty false --project ${(0,k.h)(s)}`),a=await et({program:l,env:Le,path:ke(e.folder)},{cwd:e.folder,env:process.env,output:null,timeoutMs:no}),f=a?.stdout.split(/\r?\n/)??[],p=g=>(0,m.existsSync)(g)&&!/\/(node_modules|\.yarn)\//.test(`/${(0,R.yV)(e.folder,g)}`);if(f.some(p))return!0;const h=f.
some(g=>/\berror TS1800[23]\b/.test(g));return!(a?.exitCode===0||h||i)}async function Vt(e,t){const s=await te(t);if(!s)return!1;const n=[];Ee(" ",{project:{...s,scripts:{...s.scripts," ":e}},tools:[],adapt:()=>null,leavesOut:o=>n.push(o)>0});for(const o of n){const r=z(o,/^(vue-)?tsc$/);if(r<0)return!1;const i=o.slice(r),l=i.findIndex(f=>/^(-p|--project)$/.test(f));if(i.some(f=>/^(-b|--build)$|\.[cm]?tsx?$/.test(f)))return!1;const a=Gt((0,c.resolve)(t,l<0?".":i[l+1]??"."));if(await Jt(s,(0,c.basename)(
o[r-1]??""),a))return!1}return n.length>0}const Be={packageFile:"package.json",readers:{"package.json"(e){const{name:t,workspaces:s,...n}=(0,_.c_)(JSON.parse(e)),o=Object.entries(n).filter(([r])=>/^(dev|peer|optional)?dependencies$/i.test(r));return{members:(0,_.QQ)(Array.isArray(s)?s:(0,_.c_)(s).packages),name:(0,_.QQ)(t)[0],needs:o.flatMap(([,r])=>Object.keys((0,_.c_)(r)))}},async"pnpm-workspace.yaml"(e){const{parseYaml:t}=await Promise.all([d.e(8815),d.e(5044)]).then(d.bind(d,5044));return{members:(0,_.
QQ)((0,_.c_)(t(e)).packages)}}}},oo=/^(vite(st)?\.(config|workspace|projects)|jest\.config)\./;async function ro(e){const t=await te(e),s=(0,m.readdirSync)(e);if(!t?.hasWorkspaces&&!s.includes("pnpm-workspace.yaml"))return null;const n=s.some(l=>oo.test(l))?[]:[{scripts:["test"],filters:[]}],{handOvers:o,doesMore:r}=t?.scripts.test?Ut(t,"test"):{handOvers:n,doesMore:!1},i=[];for(const l of await(0,_.lS)(e,Be)){const a=l==="."?null:await te((0,c.join)(e,l));for(const f of a?io(a,l,o):[])i.push({kind:"\
script",script:f,name:f,folder:l})}return i.length===0?null:(r&&i.unshift({kind:"rest-of-script",script:"test",name:"test"}),{suites:i,isImplied:!t?.scripts.test})}function io({name:e,scripts:t},s,n){const o=n.flatMap(r=>In(r,{folder:s,name:e})?r.scripts:[]);return new Set(o.filter(r=>Object.hasOwn(t,r)))}const ao="actions/setup-node@2028fbc5c25fe9cf00d9f06a71cc4710d4507903 # v6.0.0",co={pnpm:["corepack enable","pnpm install --frozen-lockfile"],yarn:["corepack enable","yarn install --frozen-lock\
file"],bun:["npm install --global bun","bun install --frozen-lockfile"]};async function lo(e,t){const s=await Promise.all(t.map(r=>te((0,c.join)(e.dir,r)))),n=s.slice(0,s[0]?1:void 0).flatMap((r,i)=>{if(!r)return[];const l=t[i]??".",a=(0,v.Ku)(e,...["package-lock.json","npm-shrinkwrap.json"].map(p=>(0,c.join)(l,p))),f=r.manager==="npm"?[a?"npm ci":"npm install"]:co[r.manager];return l==="."?f:`(cd ${(0,k.h)(l)} && ${f.join(" && ")})`});if(n.length===0)return;const o=(0,v.Ku)(e,".nvmrc",".node-ve\
rsion");return{action:o?{uses:ao,with:{"node-version-file":o}}:void 0,install:n}}const fo=[{name:"eslint",command:"eslint . --format json",files:/^(eslint\.config\.|\.eslintrc)/},{name:"oxlint",command:"oxlint --format checkstyle",files:/^(oxlint\.config\.|\.oxlintrc)/}];async function po(e){const t=await te(e);if(!t)return{};const[s,n]=[zt(t,t),await Qt(t)],o={...s,...n};for(const r of await(0,_.lS)(e,Be)){const i=r==="."?null:await te((0,c.join)(e,r));if(!i)continue;const l=Object.entries(zt(i,
t)).filter(([a])=>!(a in s));Object.keys(n).length===0&&(rt(t)&&!rt(i)?Object.assign(o,await Ht(t,i.folder)):l.push(...Object.entries(await Qt(i))));for(const[a,f]of l)o[a.replace(/(?: \((.*)\))?$/,(p,h="")=>` (${c.posix.join(r,String(h))})`)]=mo(i,r,f)}return o}function zt(e,t){const s=fo.filter(({name:n})=>[e,t].some(({dependencies:o})=>o.includes(n))).map(n=>{const o=e.dependencies.includes(n.name)?"exec":"run --top-level --binaries-only";return{...n,command:Ne(e)?`yarn ${o} ${n.command}`:n.command}});
return A(e.folder,s)}function rt({dependencies:e}){return e.includes("typescript")||e.includes("vue-tsc")}async function Qt(e){const{command:t}=Ae(e,"typecheck");return e.scripts.typecheck&&!await Vt(t,e.folder)?{typecheck:t}:rt(e)?Ht(e,e.folder):{}}const uo={npm:"npx",pnpm:"pnpm exec",yarn:"yarn exec --",bun:"bun run"};function mo({folder:e,manager:t},s,n){const o=(0,m.existsSync)((0,c.join)(e,"node_modules/.bin",n.split(" ")[0]??""));return`cd ${(0,k.h)(s)} && ${o?`${uo[t]} `:""}${n}`}const ho={
id:"javascript",manifests:["package.json"],source:X,runners:[Vs],workspace:Be,packageSuites:ro,scripts:zs,toolFolders:({cwd:e})=>ke(e),installed:{variables:["NODE_ENV","NODE_OPTIONS"],programs:["node"],packages:e=>[...new Set(e.flatMap(v.tD))].map(t=>[(0,v.$M)((0,c.join)(t,".pnp.cjs")),Xt((0,c.join)(t,"node_modules"))])},isInterpreted:!0,dependencyLists:[{file:/\b(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb?|yarn\.lock)$/},{file:/\bpackage\.json$/,part:/"(\w*[dD]ependencies|overrides|resolutions)"\s*:\s*\{[^}]*\}/g}],
installs:eo,prepareCopy:({caches:e,sharedCaches:t},s,{env:n})=>({npm_config_cache:(0,c.join)(t,"npm"),NODE_COMPILE_CACHE:(0,c.join)(e,"node"),pnpm_config_verify_deps_before_run:"false",NX_DAEMON:"false",...(0,v._8)(n,{COREPACK_HOME:"node/corepack",PLAYWRIGHT_BROWSERS_PATH:"ms-playwright",CYPRESS_CACHE_FOLDER:"Cypress"})}),compileError:/\b(SyntaxError(?!: Invalid regular|.*\bJSON\b)|PARSE_ERROR|Transform failed|error TS\d+)\b/,unhandledError:/\bUnhandled (Rejection|Errors?)\b|\bUncaught Exception\b|^\W*Errors\s+\d+ errors?\b/m,
missingName:[/Cannot find (?:module|package)|does not provide an export/,/Property ['"`](\w+)/,/(\w+)\)? is not (?:a function|a constructor|defined)/],runnerSettings:to,startsProcess:/['"](node:)?(child_process|worker_threads|cluster|vm|execa|tinyexec|cross-spawn|zx|shelljs|jiti|(@playwright|puppeteer|electron)[\w/-]*)['"]|\b(Worker|eval|createRequire)\(|\brunScripts\b/,importsIn:e=>J(e).map(t=>t.replace(/^[@~#]\/|\.[cm]?[jt]sx?$|\.(vue|svelte)$/g,"")),linters:po,readsNoSource:Vt,neededBuild:async(e,t)=>Jn(
e,{members:await(0,_.lS)(e,Be),run:t}),toolchain:lo};function Xt(e){return(0,v.wX)(e).map(t=>[t,t.startsWith("@")?Xt((0,c.join)(e,t)):(0,v.$M)((0,c.join)(e,t,"package.json"))])}var it=d(3292);const go=["pytest.ini",".pytest.ini","pytest.toml",".pytest.toml","conftest.py"],yo=["pyproject.toml","setup.cfg","tox.ini"],_o=["*requirements*.{txt,in}","requirements/*.{txt,in}","Pipfile","setup.py"],Zt="**/{test*,*_test}.py",qt=/^test_|_test\.py$/,en=/\bunittest\b|TestCase\b/,vo=/^[ \t]*(import|from) pytest\b|^(async )?def test/m;
async function We(e){const t=p=>(0,E.y)((0,c.join)(e,p))??"",s=[...go.filter(p=>(0,m.existsSync)((0,c.join)(e,p))).map(t),...yo.map(t).filter(p=>p.includes("pytest"))],n=/django/i.test(t("manage.py"));if(s.length>0&&!n)return"pytest";if(wo(e)&&!n)return null;const o=(await(0,he.TI)(_o,{cwd:e})).map(t),r=(await(0,he.TI)("**/conftest.py",{cwd:e,deep:4,ignore:v.rN})).map(t),i=await tn(e,4),l=i.filter(({path:p})=>qt.test((0,c.basename)(p))),a=l.some(({text:p})=>vo.test(p)||Oo(p));if(n){const p=/pytest[-_]django|DJANGO_SETTINGS_MODULE|django\.setup\(/,
h=[...s,...r].some(y=>p.test(y))||o.some(y=>/pytest[-_]django/.test(y)),g=i.some(({text:y})=>/^[ \t]*(import|from) (django|rest_framework)/m.test(y));return h||a&&!g?"pytest":"django"}const f=a||r.length>0||o.some(p=>p.includes("pytest"));return l.length>0&&f?"pytest":i.some(({text:p})=>en.test(p))?"unittest":l.length>0?"pytest":null}async function Eo(e){return(await tn(e)).map(({path:t})=>t).sort()}async function tn(e,t){const s=[...v.rN,"{build,dist}/**"];return(await(0,he.TI)(Zt,{cwd:e,deep:t,
ignore:s})).map(n=>({path:(0,c.join)(e,n),text:(0,E.y)((0,c.join)(e,n))??""})).filter(({path:n,text:o})=>qt.test((0,c.basename)(n))||en.test(o))}function Oo(e){return[...e.matchAll(/^class (Test\w*)(?:\((?:object)?\))?:.*\s(?:(?:[ \t#].*)?\r?\n)*?[ \t]+(?:async )?def test/gm)].some(([,t=""])=>!new RegExp(String.raw`class \w+\([^)]*\b${t}\b`).test(e))}function wo(e){return(0,m.existsSync)((0,c.join)(e,"Cargo.toml"))&&!(0,m.existsSync)((0,c.join)(e,"pyproject.toml"))}const He=process.platform==="w\
in32"?"Scripts":"bin";function $e(e){return(0,c.join)(e,He,process.platform==="win32"?"python.exe":"python")}function at(e,t){const s=(0,v.tD)(e).flatMap(n=>[".venv","venv","env"].map(o=>(0,c.join)(n,o)));return[...t.VIRTUAL_ENV?[t.VIRTUAL_ENV]:[],...s]}async function*Ke(e){const{cwd:t,env:s}=e,n=o=>(0,m.existsSync)($e(o));yield*at(t,s).filter(n);for(const[o,r]of[["poetry.lock","poetry env info --path"],["Pipfile","pipenv --venv"]]){const i=(0,m.existsSync)((0,c.join)(t,o))?await(0,S.kA)({program:r},
e):null;i?.exitCode===0&&(yield*i.tail.split(`
`).slice(-1).filter(n))}}async function*nn(e){for await(const t of Ke(e)){const s=$e(t);yield{program:s,args:[],env:{VIRTUAL_ENV:t},path:[(0,c.dirname)(s)]}}for(const t of["python","python3"])yield{program:t,args:[]}}async function sn(e){const{cwd:t,env:s}=e,n=at(t,s).filter(o=>(0,m.existsSync)((0,c.join)(o,"pyvenv.cfg")));if(n.length>0)return n.map(o=>(0,c.join)(o,He));for await(const o of Ke(e))return[(0,c.join)(o,He)];return[]}function So(e,t){const s=["python","python3","pytest"].flatMap(o=>$().
sync(o,{path:t.PATH,nothrow:!0})??[]);return[...new Set([...e.flatMap(o=>at(o,t)),...s.map(o=>(0,c.dirname)((0,c.dirname)(o))),(0,c.join)((0,ve.homedir)(),".local"),"/usr/local"])].map(o=>{const r=(0,c.join)(o,"lib");return["",...(0,v.wX)(r).filter(l=>l.startsWith("python"))].flatMap(l=>["site-packages","dist-packages"].flatMap(a=>(0,v.wX)((0,c.join)(r,l,a))))})}const on=String.raw`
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
`,jo={name:"quality_ratchet_facts",source:`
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
`},To={name:"quality_ratchet_selection",source:`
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
`},xo={name:"quality_ratchet_reach",source:`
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
`};async function Ge(e,{name:t,source:s},{folder:n,supervision:o}){await(0,D.writeFile)((0,c.join)(n,`${t}.py`),s);const r=[n,o.env.PYTHONPATH].filter(Boolean).join(c.delimiter);return{...e,args:[...e.args,"-p",t],env:{...e.env,PYTHONPATH:r}}}const bo=/No module named '?pytest'?$|command not found|was not found/m,rn=new Map;async function Ao(e,t,s){const{folder:n,supervision:o,coverage:r}=e,i=JSON.stringify([o.cwd,o.env.VIRTUAL_ENV,s,t]),l=r==="off"?rn.get(i):void 0,{pytest:a,facts:f}=l??await Ro(
e,t,s);f&&rn.set(i,{pytest:a,facts:f});const p={...a.env,...f?.canMonitor&&r!=="off"&&{COVERAGE_CORE:"sysmon"},COVERAGE_FILE:(0,c.join)(n,".coverage"),PYTHONDONTWRITEBYTECODE:"1"};return{pytest:{...a,env:p},facts:f}}async function Ro(e,t,s){const{folder:n,supervision:o}=e,[r,...i]=s??[];for await(const l of r?[{program:r,args:i}]:Po(o)){const a={...l,args:[...l.args,...t]},f={...a,args:[...a.args,"--collect-only"]},p=await(0,S.kA)(await Ge(f,jo,e),o),h=await(0,D.readFile)((0,c.join)(n,"facts.jso\
n"),"utf8").catch(()=>null);if(h)return{pytest:a,facts:JSON.parse(h)};if(s??(p&&!bo.test(p.tail)))return{pytest:a,facts:null}}throw new be.P_("This looks like a pytest project, but pytest is not installed. Activate its virtual environment, run `pip install pytest pytest-cov`, or give the test command with --run.")}async function*Po(e){for await(const t of nn(e))yield{...t,args:["-m","pytest"]};yield{program:"pytest",args:[]}}const $o={name:"quality_ratchet_resident",source:String.raw`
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
`},Mo="**/{test_*,*_test}.py",Co=/\.(py|rst|txt|md)$/,Io={id:"pytest",name:"pytest",open:async e=>await ko(e)?an("pytest",[]):null,recognise:No};function an(e,t,s){return(0,O.q)({tool:"pytest",command:e,can:{select:"file"}},n=>Lo(n,t,s))}async function ko(e){return await We(e)==="pytest"}function No(e,t){const s=t.findIndex(r=>/^(pytest|py\.test)$/.test((0,c.basename)(r))),n=t.slice(0,s).join(" ");if(s<0||!/^((uv|poetry|pipenv|pdm|hatch) run( -\S+)* ?)?(\S*python[\d.]* -m)?$/.test(n))return null;
const o=t[0]==="pytest"?void 0:t.slice(0,s+1);return an(e,t.slice(s+1),o)}async function Lo(e,t,s){const{folder:n,supervision:o,only:r,affectedBy:i,failFast:l}=e,a=i?await cn(i,o.cwd):r?.filter(j=>Co.test(j));if(a?.length===0)return null;const{pytest:f,facts:p}=await Ao(e,t,s),h=(0,c.join)(n,"junit.xml"),g=(0,c.join)(n,"coverage.json"),y=[...await Fo(p,n),`--cov-report=json:${g}`],b=[`--maxfail=${l?1:0}`,`--junitxml=${h}`];let F={...f,args:[...f.args,"--continue-on-collection-errors",...b,"--ove\
rride-ini=junit_family=xunit1",...p?.cov?e.coverage==="off"?["--no-cov"]:y:[]]};if(p?.cov&&e.wantsReach&&(F=await Ge(F,xo,e)),e.keepLoadedIn){const j=(0,c.join)(e.caches??n,`pytest-${encodeURIComponent((0,c.basename)(o.cwd))}.json`),H={...F.env,QUALITY_RATCHET_ROOT:e.root,QUALITY_RATCHET_PACKAGES:j};F=await Ge({...F,env:H},$o,e)}return(a??e.keepLoadedIn)&&(await(0,D.writeFile)((0,c.join)(n,"selected.json"),JSON.stringify(a??null)),F=await Ge(F,To,e)),{...F,order:{flags:b,folder:n,env:F.env},reports:[
{tests:h,coverage:g,reach:(0,c.join)(n,"reach.jsonl")}],notices:p&&e.coverage!=="off"?Uo(p):[]}}async function cn(e,t,s=Mo){const n=e.filter(i=>i.endsWith(".py"));if(n.length===0)return[];const o=n.map(i=>(0,c.basename)(i.endsWith("__init__.py")?(0,c.dirname)(i):i,".py")),r=[];for(const i of await(0,he.TI)(s,{cwd:t,ignore:v.rN})){const l=(0,c.join)(t,i),a=(0,E.y)(l)?.match(/^[ \t]*(from|import) (.*\([^)]*|.*)/gm)??[],f=[(0,c.basename)(l).replace(/^test_|(_test)?\.py$/g,""),...a.join(" ").split(/\W+/)];
(n.includes(l)||o.some(p=>f.includes(p)))&&r.push(l)}return r}const ct=["*/test_*.py","*/*_test.py","*/conftest.py","tests/*","test/*"],Do=`[run]
omit = ${ct.join(", ")}
`;async function Fo(e,t){if(!e||e.covOn||e.covOff)return[];const s=[e.covSources?"--cov":"--cov=.","--cov-fail-under=0"];if(e.covConfig)return s;const n=(0,c.join)(t,"coveragerc");return await(0,D.writeFile)(n,Do),[...s,`--cov-config=${n}`]}function Uo({cov:e,covOff:t}){return e?t?["Coverage was not measured, as pytest's options include --no-cov."]:[]:["Coverage was not measured. To measure it: pip install pytest-cov"]}const Bo=String.raw`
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
`,Wo={unittest:[...ct,"*/tests.py","test.py"],django:[...ct,"*/tests.py","*/tests/*","*/migrations/*","*/manage.py"]},Ho=`
from importlib.util import find_spec
print("installed:", *[name for name in ("unittest", "django", "coverage") if getattr(find_spec(name), "origin", None)])
`;function ln(e){const t=[...e],s=l=>t.splice(0,l.test(t[0]??"")?1:0),n=t[1]==="run"?s(/^(uv|poetry|pipenv|pdm|hatch)$/):[];for(;n.length>0&&/^(run$|--)/.test(t[0]??"");)n.push(...t.splice(0,1));const[o="python"]=s(/(^|[\\/])python[\d.]*(\.exe)?$/),r=[];for(;/^-([WX].*|[bBuO]+)$/.test(t[0]??"");)r.push(...t.splice(0,/^-[WX]$/.test(t[0]??"")?2:1));return{python:{launcher:n.length===0&&/^python3?$/.test(o)?[]:[...n,o],flags:r},rest:t}}function Ye(e){const{tool:t,command:s}=e;let n;return(0,O.q)({tool:t,
command:s,can:{select:"file"}},o=>Ko(e,o,r=>n??=Go(e,r)))}async function Ko(e,t,s){const{folder:n,supervision:o,only:r,affectedBy:i,failFast:l=!1}=t,a=i?await cn(i,o.cwd,Zt):r?.filter(H=>H.endsWith(".py"));if(a?.length===0)return null;const f=t.coverage!=="off",{python:p,hasCoverage:h}=await s(o),[g,y]=[(0,c.join)(n,"junit.xml"),(0,c.join)(n,"coverage.json")],b=t.wantsReach?(0,c.join)(n,"reach.jsonl"):void 0,F={start:await e.start(o.cwd),isDjango:e.tool==="django",selected:a,failFast:l,tests:g,coverage:f&&
h?{report:y,reach:b,omit:Wo[e.tool]}:void 0},j=(0,c.join)(n,"quality_ratchet_reporter.py");return await(0,D.writeFile)(j,Bo),await(0,D.writeFile)((0,c.join)(n,"job.json"),JSON.stringify(F)),{...p,args:[...p.args,...e.python?.flags??[],j],env:{...p.env,PYTHONDONTWRITEBYTECODE:"1"},reports:[{tests:g,coverage:y,reach:b}],notices:f&&!h?["Coverage was not measured. To measure it: pip install coverage"]:[]}}async function Go({tool:e,python:t},s){const[n,...o]=t?.launcher??[];for await(const l of n?[{program:n,
args:o}]:nn(s)){const a=await(0,S.kA)({...l,args:[...l.args,"-c",Ho]},s),f=/^installed: (.*)/m.exec(a?.tail??"")?.[1]?.split(" ")??[];if(n!==void 0||f.includes(e))return{python:l,hasCoverage:f.includes("coverage")}}const[r,i]=e==="django"?["Django","Django"]:["unittest","Python"];throw new be.P_(`This looks like a ${r} project, but ${i} is not installed. Activate its virtual environment, install its requirements, or give the test command with --run.`)}const Yo={id:"django",name:"Django",async open(e){
return await We(e)!=="django"?null:Ye({tool:"django",command:"python manage.py test",start:()=>({script:"manage.py",args:fn([])})})},recognise(e,t,s){const{python:n,rest:o}=ln(t),[r="",i,...l]=o;if((0,c.basename)(r)!=="manage.py"||i!=="test"||!/django/i.test((0,E.y)((0,c.resolve)(s,r))??""))return null;const a={script:r,args:fn(l)};return Ye({tool:"django",command:e,python:n,start:()=>a})}};function fn(e){const t=e.some(s=>s.startsWith("--parallel"));return["test","--noinput",...e,...t?["--paral\
lel=1"]:[]]}function Jo(e){const{before:t,after:s}=e;if(!t?.text?.includes(">>>"))return;const n=s?.path===t.path?s.text:null,o=t.path.endsWith(".py")?n&&Vo(e,t.text,n):t.text;return o&&o!==n?o:void 0}function Vo({hunks:e},t,s){const[n,o]=[t.split(`
`),s.split(`
`)],[r,i]=[pn(t,">>>"),pn(s)];for(const{removed:l,added:a}of e.toReversed()){if(!un(l,r)||a.count>0&&!un(a,i))continue;const f=n.slice(l.start-1,l.start-1+l.count);o.splice(a.count>0?a.start-1:a.start,a.count,...f)}return o.join(`
`)}function pn(e,t=""){let s=1;return e.split(/("""[^]*?"""|'''[^]*?''')/).flatMap((n,o)=>{const r=s;return s+=n.split(`
`).length-1,o%2===1&&n.includes(t)?[[r,s]]:[]})}function un({start:e,count:t},s){const n=t===0?e+1:e+t-1;return s.some(([o,r])=>o<=e&&n<=r)}const zo=/^(pyproject\.toml|setup\.(py|cfg)|Pipfile|.*requirements.*\.txt)$/,Qo=String.raw`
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
`;async function Xo({root:e,dir:t,original:s,support:n,environments:o},r,i){if(o.length===0&&!(0,m.readdirSync)(t).some(g=>zo.test(g)))return{};const l=async(g,y,b)=>(await(0,S.kA)({program:g,args:["-B","-c",Qo,y,b]},i))?.exitCode===0,a=g=>({VIRTUAL_ENV:g,UV_PROJECT_ENVIRONMENT:g,PATH:[(0,c.join)(g,He),i.env.PATH].join(c.delimiter)});for(const g of o)await l($e((0,c.join)(s.root,g)),(0,c.join)(e,g),"layer");const f=(await Ke(i).next()).value,p=o.find(g=>(0,c.join)(s.root,g)===f);if(r!=="setup"&&
p)return r==="build"?a((0,c.join)(e,p)):{};if(r==="tests")return f?a(f):{};const h=p?(0,c.join)(e,p):(0,c.join)(n,"venv");for(const g of f?[$e(f)]:["python","python3"])if(await l(g,h,r==="setup"?"empty":"layer"))return a(h);return{PIP_REQUIRE_VIRTUALENV:"1",VIRTUAL_ENV:h}}const Zo=`
import json
from importlib.metadata import distributions
seen = set()
for found in distributions():
    name, origin = found.metadata["Name"], json.loads(found.read_text("direct_url.json") or "{}")
    if name not in seen and origin and not origin.get("dir_info", {}).get("editable"):
        print(name, origin["url"])
    seen.add(name)
`;async function qo({original:e},t){const s=(await Ke(t).next()).value,n=s?$e(s):"python3";return[...((await et({program:n,args:["-c",Zo]},t))?.stdout??"").matchAll(/^(\S+) (file:\/\/\/\S+)$/gm)].find(([,,i=""])=>(0,R.UO)(e.root,(0,Pt.fileURLToPath)(i))&&!/(?<!\/dist)\/[^/]+\.whl$/.test(i))?.[1]}const er=/^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|.*)/gm;function tr(e){return[...e.matchAll(er)].flatMap(([,t="",s="",n=""])=>{const o=t&&`.${"/..".repeat(t.length-1)}`;return["",...n.split(",").
flatMap(i=>/[\w.]+/.exec(i)??[])].map(i=>[o,...s.split("."),...i.split(".")].filter(Boolean).join("/")).filter(Boolean)})}const dn=/requirements[^/\\]*([/\\][^/\\]+)?\.txt$/,nr={"uv.lock":"uv sync --frozen --inexact --all-extras --all-packages","poetry.lock":"poetry install --all-extras","pdm.lock":"pdm sync","Pipfile.lock":"pipenv sync --dev"};function sr(e,{dir:t}){for(const o of(0,v.tD)(t)){const[,r]=Object.entries(nr).find(([i])=>(0,m.existsSync)((0,c.join)(o,i)))??[];if(r)return[{program:r,
cwd:o}]}const s=e.filter(o=>dn.test(o)&&(0,m.existsSync)(o)&&or(o));return s.length<e.length?[]:[{program:`python -m pip install ${s.map(o=>`-r ${(0,k.h)((0,R.yV)(t,o))}`).join(" ")}`,cwd:t}]}function or(e){return((0,E.y)(e)??"").split(/\r?\n/).every(t=>/^\s*($|[#.-])|==|\.whl\b|@/.test(t))}const rr=`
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
`;function ir({root:e,original:t,support:s}){const n=(0,c.join)(s,"python");(0,m.mkdirSync)(n,{recursive:!0});const o=`ORIGINAL, COPY = ${JSON.stringify(t.root)}, ${JSON.stringify(e)}`;return(0,m.writeFileSync)((0,c.join)(n,"sitecustomize.py"),o+rr),n}const ar="actions/setup-python@e797f83bcb11b83ae66e0230d6156d7c80228e7c # v6.0.0",mn=[{name:"ruff",command:"ruff check --no-fix --output-format json",files:/^\.?ruff\.toml$/,section:/^\[tool\.ruff\b/m},{name:"flake8",command:"flake8 --extend-exclud\
e .venv,venv",files:/^\.flake8$/,section:/^\[flake8\]/m},{name:"mypy",command:"mypy .",files:/^\.?mypy\.ini$/,section:/^\[(tool\.)?mypy\]/m},{name:"pyright",command:"pyright --outputjson",files:/^pyrightconfig\.json$/,section:/^\[tool\.pyright\]/m}],cr=["pyproject.toml","setup.cfg","tox.ini","mypy.ini",".mypy.ini"],hn=/^(tests?|testing|dev|develop|development)$/,lr=["requirements.txt","{requirements[-_]{dev,test,tests},{dev,test,tests}[-_]requirements}.txt","requirements/{dev,test,tests}.txt"],gn=u.
NpB(u.g1P(u.YjP(),u.L5J()),{}),fr=u.Ikc({project:u.lqM(u.Ikc({"optional-dependencies":gn})),"build-system":u.lqM(u.L5J()),"dependency-groups":gn});async function pr(e){const t=cr.map(n=>(0,E.y)((0,c.join)(e,n))??"").join(`
`),s=A(e,mn.filter(P(await sn({cwd:e,env:process.env,output:null}))),t);return s.mypy&&/^\[(tool\.)?mypy\](?:(?!^\[)[^])*^(files|packages|modules)\s*=/m.test(t)&&(s.mypy="mypy"),s}async function ur(e,t,s){const n=[],o=new Set(s.some(a=>/\bpytest\b/.test(a))?["pytest"]:[]);for(const a of t){const f=(0,c.join)(e.dir,a),p=["package.json","go.mod"].some(y=>(0,m.existsSync)((0,c.join)(f,y))),h=["setup.py","pytest.ini","conftest.py","requirements.txt","manage.py"].some(y=>(0,m.existsSync)((0,c.join)(f,
y))),g=await We(f);!(0,m.existsSync)((0,c.join)(f,"pyproject.toml"))&&!((h||!p)&&g)||(n.push(a),o.add(g??"pytest"))}if(n.length===0)return;const r=mn.map(({name:a})=>a).filter(a=>s.some(f=>f.startsWith(a))),i=o.has("pytest")?["pytest","pytest-cov"]:["coverage"],l=(0,v.Ku)(e,".python-version");return{action:l?{uses:ar,with:{"python-version-file":l}}:void 0,install:dr(e.dir,n,[...i,...r])}}function dr(e,t,s){const n=s.join(" ");if((0,m.existsSync)((0,c.join)(e,"uv.lock")))return["pipx install uv",
"uv sync --all-extras --all-packages",`uv pip install ${n}`];if((0,m.existsSync)((0,c.join)(e,"poetry.lock")))return["pipx install poetry","poetry install --all-extras",`poetry run pip install ${n}`];const o=t.flatMap(i=>mr(e,i));return[...o.some(i=>i.startsWith("--group"))?["python -m pip install --upgrade pip"]:[],[`python -m pip install ${n}`,...o].join(" ")]}function mr(e,t){const s=y=>(0,E.y)((0,c.join)(e,t,y))??"",[n,o]=[s("setup.cfg"),s("setup.py")],r=hr(s("pyproject.toml")),i=/^\[options\.extras_require\]([^]*?)(?=^\[|(?![^]))/m.
exec(n)?.[1]?.match(/^[\w-]+(?=\s*=)/gm),l=/extras_require[^]*/.exec(o)?.[0].match(/(?<=['"])[\w-]+(?=['"]\s*:)/g),a=[...Object.keys(r?.project?.["optional-dependencies"]??{}),...i??[],...l??[]],f=[...new Set(a.filter(y=>hn.test(y)))].join(","),p=!!(r?.project??r?.["build-system"]??o),h=Object.keys(r?.["dependency-groups"]??{}).filter(y=>hn.test(y)),g=t==="."?".":`./${t}`;return[...(0,he.AZ)(lr,{cwd:(0,c.join)(e,t)}).sort().map(y=>`-r ${(0,k.h)(c.posix.join(t,y))}`),...p?[`-e ${(0,k.h)(f?`${g}[${f}\
]`:g)}`]:[],...h.map(y=>`--group ${(0,k.h)(t==="."?y:`${t}/pyproject.toml:${y}`)}`)]}function hr(e){try{return u.qgA(fr,(0,it.qg)(e.trimStart()))}catch{return}}const gr={id:"python",manifests:["pyproject.toml","setup.py","setup.cfg","pytest.ini","tox.ini","manage.py"],source:/\.py$/,runners:[Io,Yo,{id:"unittest",name:"unittest",async open(e){return await We(e)!=="unittest"?null:Ye({tool:"unittest",command:"python -m unittest",start:async t=>({files:await Eo(t)})})},recognise(e,t){const{python:s,
rest:n}=ln(t),[o,r,...i]=n;return o!=="-m"||r!=="unittest"?null:Ye({tool:"unittest",command:e,python:s,start:()=>({module:r,args:i})})}}],workspace:{packageFile:"pyproject.toml",readers:{"pyproject.toml":yr}},toolFolders:sn,installed:{variables:["PYTHONPATH","PYTEST_ADDOPTS","DJANGO_SETTINGS_MODULE"],programs:["python","python3","pytest"],packages:So},isInterpreted:!0,dependencyLists:[{file:/\b(uv|poetry|pdm|Pipfile)\.lock$/},{file:dn},{file:/\bpyproject\.toml$/,part:/^\[.*dependenc.*\](\n(?!\[).*)*|^[\w-]*dependencies\s*=[^]*?\]$/gm},
{file:/\bsetup\.py$/,part:/\w+_requires?\s*=[^]*?[\]}],?$/gm},{file:/\bsetup\.cfg$/,part:/^(install_requires\b.*|\[options\.extras_require\])(\n(?!\[).*)*/gm}],installs:sr,prepareCopy:async(e,t,s)=>({PYTHONPATH:[ir(e),s.env.PYTHONPATH].filter(Boolean).join(c.delimiter),PYTHONDONTWRITEBYTECODE:"1",UV_NO_SYNC:"1",UV_CACHE_DIR:(0,c.join)(e.sharedCaches,"uv"),PIP_CACHE_DIR:(0,c.join)(e.sharedCaches,"pip"),POETRY_CACHE_DIR:(0,c.join)(e.sharedCaches,"poetry"),...(0,v._8)(s.env,{HF_HOME:"huggingface",TORCH_HOME:"\
torch"}),...await Xo(e,t,s)}),installedFromProject:qo,compileError:/\b(SyntaxError|IndentationError)\b/,missingName:[/\bname '(\w+)' is not defined|cannot access local variable '(\w+)/,/\b(?:ImportError|ModuleNotFoundError)\b|unexpected keyword argument|missing \d+ required|takes (?:from )?\d+ .*positional argument/,/(?<!'NoneType' object )(?:has no attribute|does not have the attribute) ['"`](\w+)/],runnerSettings:[{file:/^\.?pytest\.(ini|toml)$/},{file:/^(pyproject\.toml|setup\.cfg|tox\.ini)$/,
part:e=>e.match(/^\[.*pytest.*\](\n(?!\[).*)*/gm)?.join().trim()??""}],withOldTests:Jo,importsIn:tr,startsProcess:/\b(subprocess\w*|multiprocessing|ProcessPool\w*|pexpect|pytester|testdir|script_runner|xprocess|greenlet|gevent|settrace|os\.(system|popen|fork|exec\w+|spawn\w+))\b|\bexec\(/,linters:pr,toolchain:ur};function yr(e){const{project:t,tool:s,"dependency-groups":n}=(0,it.qg)(e),{name:o,dependencies:r,"optional-dependencies":i}=(0,_.c_)(t),l=(0,_.c_)((0,_.c_)(s).uv),a=[r,l["dev-dependenci\
es"],...[i,n].flatMap(p=>Object.values((0,_.c_)(p)))],f=p=>(/[\w.-]+/.exec(p)?.[0]??"").toLowerCase().replace(/[-_.]+/g,"-");return{members:(0,_.Jp)(l.workspace),name:(0,_.QQ)(o).map(f)[0],needs:a.flatMap(_.QQ).map(f)}}var _r=d(7439);const vr=u.FsL(u.YjP(),u.qFJ(),u.Ikc({workspace_root:u.YjP(),packages:u.YOg(u.Ikc({name:u.YjP(),manifest_path:u.YjP(),targets:u.YOg(u.Ikc({name:u.YjP(),kind:u.YOg(u.YjP()),src_path:u.YjP(),doctest:u.lqM(u.zMY(),!1)}))}))}));async function Er(e){let t="";const s=i=>(t+=
i,"");await(0,S.kA)({program:"cargo",args:["metadata","--no-deps","--format-version=1"],digestStdout:s},e);const n=u.xLC(vr,t);if(!n.success)return[];const{packages:o,workspace_root:r}=n.output;return o.flatMap(({name:i,manifest_path:l,targets:a})=>a.map(({name:f,kind:[p=""],src_path:h,doctest:g})=>{const y=p==="test"?f:/^(bin|example|bench|custom-build)$/.test(p)?`${p}/${f}`:"";return{suite:y?`${i}::${y}`:i,name:f,source:h,manifest:l,workspace:r,hasDocTests:g}}))}function Or(e,t,s){const n=new Map(
t.map(({suite:o,source:r})=>[o,r]));return e.map(o=>{const r=n.get(o.suite);if(!r)return o;const i=o.name.split("::").slice(0,-1),l=i.map((g,y)=>(0,c.join)((0,c.dirname)(r),...i.slice(0,y+1))).flatMap(g=>[`${g}.rs`,(0,c.join)(g,"mod.rs")]),f=(o.name.startsWith(yn)?o.file:l.findLast(g=>(0,m.existsSync)(g)))??r,p=o.source&&(0,R.yV)(s,(0,c.resolve)(s,o.source.file)),h=o.source&&p&&!p.startsWith("../")?{...o.source,file:p}:void 0;return{...o,file:(0,R.yV)(s,f),source:h}})}const yn="doc ",wr=/^ +(?:Running (?:unittests )?.* \((.*)\)|Doc-tests (\S+))$/gm,
Sr=/^test (.+?)(?: - (?:should panic|compile fail|compile))? \.\.\. (.*)$/gm,jr=/^(.*?) - (.*?) ?\(line (\d+)\)$/;function _n(e,t){const s=e.replaceAll(`\r
`,`
`),n=Tr(s),o=[...s.matchAll(wr)].flatMap(({1:r="",2:i,index:l})=>{const a=i?t.find(({name:f,hasDocTests:p})=>p&&f.replaceAll("-","_")===i.replaceAll("-","_")):t.find(({source:f})=>f===n.get((0,c.basename)(r)));return a?[{target:a,index:l}]:[]});return o.length===0?null:o.flatMap(({target:r,index:i},l)=>xr(s.slice(i,o[l+1]?.index),r))}function Tr(e){const t=e.match(/^\{"reason":"compiler-artifact".*"executable":".*\}$/gm)??[];return new Map(t.map(s=>{const{executable:n,target:o}=JSON.parse(s);return[
(0,c.basename)(n),o.src_path]}))}function xr(e,t){const s=e.split(/^running \d+ tests?$/m).slice(1),n=new Map(s.flatMap(l=>[...br(l,t)])),o=/^error: (doc)?test failed/m.test(e),r=/^test result: FAILED/m.test(e),i={suite:t.suite,name:"",wholeSuite:!0};if(o&&!r){const l=/^(thread .* has overflowed.*)|\((signal: .*|exit (?:status|code): .*)\)$/m.exec(e),a=`The test program ended early: ${l?.[1]??l?.[2]??"it failed"}`;return[...n.values(),{...i,outcome:"failed",crash:!0,message:a}]}return[...n.values()]}
function br(e,{suite:t,workspace:s}){const[n=""]=e.split(/^(?:failures|successes):$/m),o=new Set(/^failures:\n((?: {4}.*\n)+)\ntest result: FAILED/m.exec(e)?.[1]?.trim().split(/\n +/)),r=e.split(/^---- (.+) stdout ----$/m),i=new Map;for(const[,l="",a=""]of n.matchAll(Sr)){const f=o.has(l)||a==="FAILED"?"failed":a.startsWith("ignored")?"skipped":"passed",[,p,h="",g]=jr.exec(l)??[],y=p?{suite:t,name:`${yn}${h||(0,c.basename)(p)}`,outcome:f,file:(0,c.join)(s,p),line:Number(g)}:{suite:t,name:l,outcome:f};
if(f==="failed"){const b=(r[r.indexOf(l)+1]??"").split(/^(?:stack backtrace:|note: run with|failures:$)/m)[0]??"";(0,_r.I)(y,"",b),y.source&&(y.source.file=(0,c.resolve)(s,y.source.file))}(/^(ok|FAILED|ignored)/.test(a)||/^test result: /m.test(e))&&i.set(l,y)}return i}function Ar(e){const t=e.matchAll(/^ +SKIP \[[^\]]*\] (?:\([^)]*\) )?(\S+) +(\S+)\r?$/gm);return[...new Map([...t].map(([,n="",o=""])=>[`${n} ${o}`,{suite:n,name:o}])).values()].map(n=>({...n,outcome:"skipped"}))}function Rr(e){const[
,t,s]=/^(error(?:\[E\d+\])?: .*?)\r?\n +--> (.*?)\r?$/m.exec(e)??[];return t&&`${t} (${s??""})`}const lt="quality-ratchet",vn={CARGO_TERM_COLOR:"never",CARGO_TERM_QUIET:"false",CARGO_LLVM_COV_SETUP:"no"},Pr="--message-format=json-render-diagnostics",$r={id:"cargo",name:"Cargo",open:e=>(0,m.existsSync)((0,c.join)(e,"Cargo.toml"))?En("cargo test",[]):null,recognise:(e,[t,s,...n])=>t==="cargo"&&s==="test"?En(e,n):null};function En(e,t){const s=t.filter(n=>!/^(-q|--quiet|--no-fail-fast|--no-?capture)$/.
test(n));return(0,O.q)({tool:"cargo",command:e,can:{select:"none"}},n=>Mr(n,s))}async function Mr(e,t){const{folder:s,supervision:n,only:o,affectedBy:r}=e;if(r||o?.length===0)return null;const i=async(...U)=>(await(0,S.kA)({program:"cargo",args:U,env:vn},n))?.exitCode===0,l=e.coverage!=="off",[a,f,p]=await Promise.all([Er(n),t.length===0&&i("nextest","--version"),l&&i("llvm-cov","show-env")]),h=(0,c.join)(s,"junit.xml"),g=(0,c.join)(s,"lcov.info"),y=t.length===0&&kr(e)?["--workspace"]:t,b=["--ig\
nore-run-fail","--lcov",`--output-path=${g}`],F=p?["llvm-cov",f?"nextest":"test",...b]:[...f?["nextest","run"]:["test"],"--no-fail-fast"],j=a.some(({hasDocTests:U,manifest:re})=>U&&(y.includes("--workspace")||re===(0,c.join)(n.cwd,"Cargo.toml"))),H=(f||p)&&j&&!y.some(U=>Ir.test(U)),N=[],ae=U=>{const re=N.push("")-1;return{program:`${["cargo",...U].map(k.h).join(" ")} 2>&1`,env:vn,digestStdout:Lr(Me=>N[re]=`${N[re]??""}${Me}`)}};return{...ae([...F,...f?Nr(s,h):[Pr],...y]),next:H?ae(["test","--doc",
"--no-fail-fast",...y]):void 0,reports:[{tests:h,coverage:g}],notices:l&&!p?[Cr]:[],complete(U){const[re="",Me=""]=N,wn=f?U&&[...U,...Ar(re)]:_n(re,a),Sn=wn&&[...wn,..._n(Me,a)??[]];return{tests:Sn&&Or(Sn,a,e.root),cause:Rr(re)}}}}const Cr="Coverage was not measured. To measure it: cargo install cargo-llvm-cov && rustup component add llvm-tools",Ir=/^--(lib|bins?|tests?|examples?|bench(es)?|all-targets|doc)(=|$)/;function kr({supervision:e,isProject:t}){const s=(0,E.y)((0,c.join)(e.cwd,"Cargo.to\
ml"))??"";return!t&&/^\s*\[workspace[\].]/m.test(s)&&!/^\s*default-members\b/m.test(s)}function Nr(e,t){const s=(0,c.join)(e,"nextest.toml");return(0,m.writeFileSync)(s,`[profile.${lt}.junit]
path = ${JSON.stringify(t)}
`),[`--tool-config-file=${lt}:${s}`,`--profile=${lt}`,"--status-level=skip","--no-tests=pass"]}function Lr(e){let t="";return s=>{e(s);const n=(t+s).split(`
`);return t=n.pop()??"",n.map(o=>o.startsWith('{"reason":')?"":`${o}
`).join("")}}const Dr={name:"clippy",command:"cargo clippy --workspace --all-targets --message-format=json",files:/^\.?clippy\.toml$/,section:/^\[(workspace\.)?lints\.clippy\]/m},Fr={id:"rust",manifests:["Cargo.toml"],source:/\.rs$/,runners:[$r],workspace:{packageFile:"Cargo.toml",readers:{"Cargo.toml":Br}},installed:{variables:["RUSTFLAGS"],programs:["cargo-nextest","cargo-llvm-cov"]},dependencyLists:[{file:/\bCargo\.lock$/}],installs:(e,{sharedCaches:t})=>e.map(s=>({program:"cargo fetch",cwd:(0,c.
dirname)(s),lastingEnv:{CARGO_HOME:Ur((0,c.join)(t,"cargo"))}})),prepareCopy:e=>({CARGO_TARGET_DIR:On(e)}),keptBetweenRuns:e=>[On(e)].filter(t=>(0,m.existsSync)((0,c.join)(t,"CACHEDIR.TAG"))),compileError:/\bcould not compile\b/,linters:e=>A(e,[Dr].filter(P()),(0,E.y)((0,c.join)(e,"Cargo.toml"))??"")};function On({dir:e}){return(0,c.join)((0,v.tD)(e).findLast(t=>(0,m.existsSync)((0,c.join)(t,"Cargo.toml")))??e,"target")}function Ur(e){const t=(0,c.join)(process.env.CARGO_HOME??(0,c.join)((0,ve.homedir)(),
".cargo"),"config.toml");return(0,m.mkdirSync)(e,{recursive:!0}),(0,m.existsSync)(t)&&(0,m.copyFileSync)(t,(0,c.join)(e,"config.toml")),e}function Br(e){const t=(0,it.qg)(e),s=[t,...Object.values((0,_.c_)(t.target))].flatMap(r=>Object.entries((0,_.c_)(r))).flatMap(([r,i])=>r.endsWith("dependencies")?Object.entries((0,_.c_)(i)):[]),n=(0,_.Jp)(t.workspace),o=s.flatMap(([,r])=>(0,_.QQ)((0,_.c_)(r).path));return{members:t.workspace&&t.package?[".",...o,...n]:n,name:(0,_.QQ)((0,_.c_)(t.package).name)[0],
needs:s.map(([r,i])=>(0,_.QQ)((0,_.c_)(i).package)[0]??r)}}const Wr=[ho,Je,gr,Fr]}),4944:((q,B,d)=>{d.d(B,{R:()=>P,s:()=>A});var m=d(1421),c=d.n(m),I=d(2769);const k=String.raw`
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
});`;let w,$=0;async function A(_){$++===0&&(w=v());try{return await _()}finally{--$===0&&(w?.end(),w=void 0)}}function P(_){const u=w;return u?(u.write(`+${JSON.stringify(_)}
`),()=>{"pid"in _&&(0,I.Ai)(_.pid),u.write(`-${JSON.stringify(_)}
`)}):()=>{}}function v(){const _=(0,m.spawn)(process.execPath,["--eval",k],{stdio:["pipe","ignore","ignore"],env:{PATH:process.env.PATH},detached:!0,windowsHide:!0});return _.on("error",()=>{}).unref(),_.stdin.on("error",()=>{})}}),1186:((q,B,d)=>{d.d(B,{Mn:()=>x,dw:()=>Je,eU:()=>K,gR:()=>Y,kA:()=>ge,nj:()=>ie,ql:()=>se,w$:()=>le});var m=d(1421),c=d.n(m),I=d(3024),k=d.n(I),w=d(6760),$=d.n(w),A=d(7975),P=d.n(A),v=d(546),_=d.n(v),u=d(1189),R=d.n(u),E=d(6069),S=d(4944),O=d(2769),T=d(9192),M=d(8007);
const L=9009;function x(C){return C===null||[126,127,L].includes(C)}function W(C,D){const G=/^'.+' is not recognized as an internal or external command,/m.test(D);return process.platform==="win32"&&C===1&&G?L:C}const Y=["SIGINT","SIGTERM","SIGHUP"],K=16e3,ne=2e8,ce=40,Q=1e3;async function se(C,D){const{log:G,output:ee,printed:X,signal:J}=D;J?.throwIfAborted();const V=Oe(C,D),fe=V.pid===void 0?void 0:(0,S.R)({pid:V.pid});V.pid!==void 0&&D.onStart?.(V.pid);let oe="";const ye=(Z,Ce=de=>de)=>{V[Z]?.
setEncoding("utf8").on("data",de=>{X&&X[Z].length<ne&&(X[Z]+=de);const xe=Ce(de);oe=(oe+xe).slice(-K),ee?.write(xe),G&&(0,I.appendFileSync)(G,xe)})};ye("stdout",C.digestStdout),ye("stderr");const pe=V.pid===void 0?void 0:(0,M.U)(V.pid,D),je=()=>{V.pid!==void 0&&(0,O.xN)(V.pid)},ue=[],Te=Z=>{ue.push(Z),je()};V.once("exit",()=>{pe?.stop(),D.endsLeftovers&&V.pid!==void 0&&(0,O.Ai)(V.pid)}),J?.addEventListener("abort",je);for(const Z of Y)process.on(Z,Te);try{const Z=await Se(V,C.program);if(ue[0])throw new E.
_n(`Stopped by ${ue[0]}.`);return J?.throwIfAborted(),{exitCode:W(Z,oe),...pe?.seen,tail:le(oe)}}finally{fe?.(),pe?.stop(),J?.removeEventListener("abort",je);for(const Z of Y)process.off(Z,Te)}}function le(C){return(0,A.stripVTControlCharacters)(C).trimEnd().split(/\r?\n/).slice(-ce).join(`
`)}function ge(C,D){return se(C,{...D,output:null,log:void 0,printed:void 0}).catch(G=>{if(G instanceof E.P_&&!(G instanceof E._n))return null;throw G})}function ie({program:C,args:D},G){return D?_()(C,D,G):(0,m.spawn)(C,{...G,shell:!0})}function Oe({program:C,args:D,...G},{cwd:ee,sandbox:X,...J}){const V=[...G.path??[],(0,T.SD)(J.env,"PATH")].join(w.delimiter),fe=(0,T.uT)(J.env,G.env,G.path&&{PATH:V}),oe={cwd:ee,env:fe,stdio:["ignore","pipe","pipe"],detached:process.platform!=="win32",windowsHide:!0};
if(!X)return ie({program:C,args:D},oe);if(D&&!R().sync(C.includes("/")?(0,w.resolve)(ee,C):C,{path:fe.PATH,nothrow:!0}))throw we(C,"it was not found");const[ye="",...pe]=[...X(),...D?[C,...D]:["/bin/sh","-c",C]];return(0,m.spawn)(ye,pe,{...oe,env:{...fe,PERL_BADLANG:"0"}})}function we(C,D){return new E.P_(`Could not start ${C} (${D}). Install it, or put it on PATH.`)}function Je(C,D){const G=C.split(`
`).filter(J=>J.trim()&&!/^\s+at |^npm (error|ERR!).*(log|run found)/.test(J)),ee=G.filter(J=>!/^npm (error|ERR!)/.test(J)),X=D??ee.findLast(J=>/Error\b.*:|\berror( TS\d+)?:|not found|is not recognized as/.test(J))??ee.at(-1)??G[0];return X?`: ${X.trim().slice(0,300)}`:"."}function Se(C,D){return new Promise((G,ee)=>{C.once("error",X=>ee(we(D,X.message))),C.once("exit",()=>{setTimeout(()=>{C.stdout?.destroy(),C.stderr?.destroy()},Q).unref()}),C.once("close",G)})}}),2769:((q,B,d)=>{d.d(B,{Ai:()=>A,
Xf:()=>P,xN:()=>$,z8:()=>v});var m=d(1421),c=d.n(m),I=d(3024),k=d.n(I),w=d(8125);function $(S){if(process.platform==="win32"){(0,m.spawnSync)("taskkill",["/pid",String(S),"/T","/F"],{windowsHide:!0}),E(S);return}for(const O of _(S).keys())E(-O),E(O)}function A(S){process.platform!=="win32"&&E(-S)}function P(S){const O=_(S);for(const T of(0,I.readdirSync)("/proc").map(Number)){if(!T||O.has(T))continue;const M=(0,w.y)(`/proc/${T}/stat`)?.split(") ").at(-1)?.split(" ")[2];Number(M)===S&&E(T)}}function v(S,O){
if(process.platform==="win32")return()=>{};const M=setInterval(()=>O([..._(S).values()].reduce((L,x)=>L+x,0)),process.platform==="linux"?50:250);return()=>clearInterval(M)}function _(S){const O=process.platform==="linux"?u:R(),T=new Map([[S,0]]);for(const M of T.keys()){const{bytes:L,children:x}=O(M);T.set(M,L);for(const W of x)T.set(W,0)}return T}function u(S){const O=M=>(0,I.readFileSync)(`/proc/${S}/${M}`,"latin1"),T={bytes:0,children:[]};try{T.bytes=1024*Number(/^RssAnon:\s*(\d+)/m.exec(O("s\
tatus"))?.[1]??0);for(const M of(0,I.readdirSync)(`/proc/${S}/task`))T.children.push(...(O(`task/${M}/children`).match(/\d+/g)??[]).map(Number))}catch{}return T}function R(){const{stdout:S,error:O}=(0,m.spawnSync)("ps",["-A","-o","pid=,ppid=,rss="],{encoding:"utf8"}),T=(O?[]:S.split(`
`)).map(M=>M.trim().split(/ +/).map(Number));return M=>({bytes:1024*(T.find(([L])=>L===M)?.[2]??0),children:T.flatMap(([L=0,x])=>x===M?L:[])})}function E(S){try{process.kill(S,"SIGKILL")}catch{}}}),8349:((q,B,d)=>{d.d(B,{h:()=>m});function m(I){return/^[\w=./:@-]+$/.test(I)?I:process.platform==="win32"?c(I):`'${I.replaceAll("'",String.raw`'\''`)}'`}function c(I){return`"${I.replace(/\\+(?="|$)/g,"$&$&").replaceAll('"','""').replace(/%(?=([^%:]+)[%:])/g,(w,$)=>$ in process.env?"%%cd:~,%":w)}"`}}),
3961:((q,B,d)=>{d.d(B,{D:()=>E,t:()=>O});var m=d(7598),c=d.n(m),I=d(3024),k=d.n(I),w=d(6760),$=d.n(w),A=d(7075),P=d.n(A),v=d(1186),_=d(2769),u=d(8007);const R="QUALITY_RATCHET_ORDERS",E=process.platform==="linux",S=1e3;class O{isAlive=!0;orders;ended;pid=0;printed="";onPrint=()=>{};constructor(M,L,x){this.orders=(0,w.join)(x,(0,m.randomUUID)());const W=new A.Writable({write:(K,ne,ce)=>{this.printed=(this.printed+K.toString()).slice(-v.eU),this.onPrint(),ce()}}),Y={...L,output:W,timeoutMs:void 0,
memoryLimit:void 0,endsLeftovers:!0};this.ended=(0,v.ql)({...M,env:{...M.env,[R]:this.orders}},{...Y,onStart:K=>this.pid=K}).finally(()=>this.isAlive=!1),this.ended.catch(()=>{})}async run(M,L){L&&this.send(L);const x=this.pid>0?(0,u.U)(this.pid,M):void 0,W=new Promise(Y=>{this.onPrint=()=>{const[,K]=/^ (\d+)\n/.exec(this.printed.split(this.orders)[1]??"")??[];K&&Y(Number(K))}});try{const Y=await Promise.race([W,this.ended.then(K=>K.exitCode)]);return this.isAlive&&(0,_.Xf)(this.pid),{exitCode:Y,
...x?.seen,tail:(0,v.w$)(this.printed.split(this.orders)[0]??"")}}finally{x?.stop()}}async close(){if(!this.isAlive)return;this.send(null);const M=setTimeout(()=>this.end(),S);await this.ended.catch(()=>{}),clearTimeout(M)}send(M){this.printed="",(0,I.writeFileSync)(`${this.orders}.new`,JSON.stringify(M)),(0,I.renameSync)(`${this.orders}.new`,this.orders)}end(){this.isAlive&&this.pid>0&&(0,_.xN)(this.pid)}}}),9192:((q,B,d)=>{d.d(B,{SD:()=>k,uT:()=>I,uk:()=>c});const m=w=>process.platform==="win3\
2"?w.toUpperCase():w;function c(){return Object.fromEntries(Object.entries(process.env).map(([w,$])=>[m(w),$]))}function I(...w){const $=w.flatMap(v=>Object.entries(v??{})),A=[...$.map(([v])=>v),...Object.keys(process.env)],P=new Map(A.map(v=>[m(v),v]));return Object.fromEntries($.map(([v,_])=>[P.get(m(v))??v,_]))}function k(w,$){return Object.entries(w).findLast(([A])=>m(A)===m($))?.[1]}}),8007:((q,B,d)=>{d.d(B,{M:()=>c,U:()=>I});var m=d(2769);const c=2**31-1;function I(k,{timeoutMs:w,memoryLimit:$}){
const A={},P=R=>{A.exceeded=R,(0,m.xN)(k)},v=R=>{A.peakBytes=Math.max(A.peakBytes??0,R),R>($??1/0)&&P("memory")},_=w?setTimeout(P,Math.min(w,c),"time"):void 0,u=$?(0,m.z8)(k,v):void 0;return{seen:A,stop:()=>{clearTimeout(_),u?.()}}}}),7439:((q,B,d)=>{d.d(B,{F:()=>L,I:()=>O});var m=d(2532),c=d(785),I=d(603);const k=500,w=2e3,$=8192,A=/:(?<=\.\w{1,7}:)(?:line )?(\d+)/g,P=/^.*(?:\(| in )|^\s*at (?:async )?|^\s*❯ (?:\S+ )?/,v=/node_modules|-packages[\\/]|^node:|^<|[\\/]lib[\\/]python\d|[\\/](?:runtime|testing)[\\/]\w+\.go$/,
_=/(?:^|\n)([^\n:]+\.py):(\d+): \w+$/,u=/^((?:AssertionError: )?assert .*)\n\s*[-+] [^]*/,R=/^thread .* panicked at (.+\.rs):(\d+):\d+:\n([^]*?)(?=\nstack backtrace:|\nnote: |$(?![^]))/m,E=x=>x.slice(Math.max(x.lastIndexOf("/"),x.lastIndexOf("\\"))+1),S=x=>(0,m.Zb)(x).replaceAll(`\r
`,`
`).trim();function O(x,W,Y=W){const K=S(Y.slice(0,$)),[,ne,ce,Q]=K.includes("panicked")&&R.exec(K)||[],se=Q??S((W.trim()||Y).slice(0,$)),le=se.slice(0,k).replace(/\n\s+at .*(?:\d|\))(?:\n[^]*)?$|[\ud800-\udbff]$/,""),ge=(0,I.a)(se.slice(0,w),K);le&&(x.message=(0,m.ht)((ge?le.replace(u,"$1"):le).trimEnd())),Object.assign(x,ge),ne?x.source={file:(0,m.ht)(ne),line:Number(ce)}:M(x,K);const[,ie,Oe]=K.includes(".py:")&&_.exec(S(Y.slice(-300)))||[];ie&&(x.source=T(x,ie)||v.test(ie)?void 0:{file:(0,m.ht)(
ie),line:Number(Oe)})}function T({file:x},W){return x?E(W)===E(x):c.sX.test(W.slice(-80))}function M(x,W){let Y="";for(const{1:K,index:ne}of W.matchAll(A)){const Q=W.slice(W.lastIndexOf(`
`,ne)+1,ne).replace(P,"").trim();if(Q===Y||v.test(Q))continue;Y=Q;const se=Q===E(Q);if(T(x,Q)){se||(x.file??=(0,m.ht)(Q)),x.line=Number(K);return}se||(x.source??={file:(0,m.ht)(Q),line:Number(K)})}}function L(x){const W=x.match(/^E {2,}.*/gm);return W?W.map(Y=>Y.slice(1).trim()).join(`
`):x}}),603:((q,B,d)=>{d.d(B,{a:()=>$,s:()=>A});var m=d(2532);const c=200,I=[/^\s*expected(?: [a-z]+)? *: +(?<expected>.+)\n\s*(?:received(?: [a-z]+)?|actual|but was|got) *: +(?<actual>.+)/im,/^\s*Obtained: (?<actual>.+)\n\s*Expected: (?<expected>.+)/m,/^\s*left: (?<actual>.+)\n\s*right: (?<expected>.+)/m,/^Expected:\n(?<expected>(?: {4}.*\n)+)Got:\n(?<actual>(?: {4}.*\n?)+)/m,/expected: ?<(?<expected>.*?)>(?: but was|\. Actual): ?<(?<actual>.*)>/i,/^(?:\w*Error: )?expected (?<actual>[^…\n]+?) to (?:be close to|be|(?:deeply |strictly )?equal) (?<expected>[^…\n]+?)(?: \/\/ .*|, received .*)?$/m,
/^(?:AssertionError: (?:\w+s differ: )?|Expected values to be strictly equal:\s+)(?!assert )(?<actual>.+?) !==? (?<expected>.+)$/m,/^Failed asserting that (?<actual>.+?) (?:is identical to|matches expected) (?<expected>.+)\.$/m,/(?:\bgot:?| =) (?<actual>.+?)[,;]? +(?:want(?:ed)?|expected):? (?<expected>.+)/,/\b(?:want(?:ed)?|expected):? (?<expected>.+?)[,;]? +(?:but )?got:? (?<actual>.+)/i],k=/^(?:AssertionError: )?assert ((?:'[^'\n]*'|"[^"\n]*"|[^'"\n])+?) (?:==|is(?! not)) (.+)$/m,w=/^\s*(?:- Expected.*\n\s*\+ Received.*|\+ actual - expected)$/m;
function $(u,R){const E=P(u)??v(u)??_(u)??_(R);return E&&A(E.expected,E.actual)}function A(u,R){if(u===void 0||R===void 0)return;const E=S=>{const O=(typeof S=="string"?S:JSON.stringify(S)).trim();return O.length>c?`${O.slice(0,c).replace(/[\ud800-\udbff]$/,"")}\u2026`:O};return{expected:(0,m.ht)(E(u)),actual:(0,m.ht)(E(R))}}function P(u){for(const R of I){const{expected:E,actual:S}=R.exec(u)?.groups??{};if(E&&S)return{expected:E,actual:S}}}function v(u){const[,R,E]=k.exec(u)??[];return!R||!E?void 0:
u.includes(`where ${E} = `)&&!u.includes(`where ${R} = `)?{expected:R,actual:E}:{expected:E,actual:R}}function _(u){const R=w.exec(u);if(!R)return;const[E=""]=u.slice(R.index+R[0].length).split(/\n\s*(?:at |❯ |\] \{)/,1),S=M=>E.split(`
`).flatMap(L=>L.startsWith(M)?L.slice(1).trim():[]).join(" ").replace(/,$/,""),[O,T]=[S("- "),S("+ ")];return O||T?{expected:O||"(nothing)",actual:T||"(nothing)"}:void 0}})};
