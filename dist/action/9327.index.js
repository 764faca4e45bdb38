export const id=9327,ids=[9327],modules={57336:(X=>{let L=process||{},c=L.argv||[],E=L.env||{},S=!(E.NO_COLOR||c.includes("--no-color"))&&(!!E.FORCE_COLOR||c.includes("--color")||L.platform==="win32"||(L.stdout||{}).isTTY&&E.TERM!=="dumb"||!!E.CI),O=(d,u,B=d)=>y=>{let g=""+y,f=g.indexOf(u,d.length);return~f?d+P(g,u,B,f)+u:d+g+u},P=(d,u,B,y)=>{let g="",f=0;do g+=d.substring(f,y)+B,f=y+u.length,y=d.indexOf(u,f);while(~y);return g+d.substring(f)},F=(d=S)=>{let u=d?O:()=>String;return{isColorSupported:d,
reset:u("\x1B[0m","\x1B[0m"),bold:u("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:u("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:u("\x1B[3m","\x1B[23m"),underline:u("\x1B[4m","\x1B[24m"),inverse:u("\x1B[7m","\x1B[27m"),hidden:u("\x1B[8m","\x1B[28m"),strikethrough:u("\x1B[9m","\x1B[29m"),black:u("\x1B[30m","\x1B[39m"),red:u("\x1B[31m","\x1B[39m"),green:u("\x1B[32m","\x1B[39m"),yellow:u("\x1B[33m","\x1B[39m"),blue:u("\x1B[34m","\x1B[39m"),magenta:u("\x1B[35m","\x1B[39m"),cyan:u("\x1B[36m","\x1B[39m"),
white:u("\x1B[37m","\x1B[39m"),gray:u("\x1B[90m","\x1B[39m"),bgBlack:u("\x1B[40m","\x1B[49m"),bgRed:u("\x1B[41m","\x1B[49m"),bgGreen:u("\x1B[42m","\x1B[49m"),bgYellow:u("\x1B[43m","\x1B[49m"),bgBlue:u("\x1B[44m","\x1B[49m"),bgMagenta:u("\x1B[45m","\x1B[49m"),bgCyan:u("\x1B[46m","\x1B[49m"),bgWhite:u("\x1B[47m","\x1B[49m"),blackBright:u("\x1B[90m","\x1B[39m"),redBright:u("\x1B[91m","\x1B[39m"),greenBright:u("\x1B[92m","\x1B[39m"),yellowBright:u("\x1B[93m","\x1B[39m"),blueBright:u("\x1B[94m","\x1B[39\
m"),magentaBright:u("\x1B[95m","\x1B[39m"),cyanBright:u("\x1B[96m","\x1B[39m"),whiteBright:u("\x1B[97m","\x1B[39m"),bgBlackBright:u("\x1B[100m","\x1B[49m"),bgRedBright:u("\x1B[101m","\x1B[49m"),bgGreenBright:u("\x1B[102m","\x1B[49m"),bgYellowBright:u("\x1B[103m","\x1B[49m"),bgBlueBright:u("\x1B[104m","\x1B[49m"),bgMagentaBright:u("\x1B[105m","\x1B[49m"),bgCyanBright:u("\x1B[106m","\x1B[49m"),bgWhiteBright:u("\x1B[107m","\x1B[49m")}};X.exports=F(),X.exports.createColors=F}),19327:((X,L,c)=>{c.r(L),
c.d(L,{judgeCommand:()=>yn});var E=c(73024),S=c(76760),O=c(33838),P=c(86166),F=c(37617),d=c(44404),u=c(57336),B=c.n(u),y=c(52048),g=c(7126),f=c(41466),v=c(2969),A=c(84354),j=c(34524),V=c(94648),x=c(84444);const T=10,k={degraded:"red",unjudged:"yellow","no-baseline":"cyan",warning:"yellow",ok:"green"},W={error:"red",warning:"yellow",note:"cyan"};function G(t,{terminal:e,howToAccept:s}){const n=B().createColors(e),{title:a,reason:o}=(0,A.gD)(t),r=t.name===g.Ib?"":` in ${(0,d.BP)(t.name)}`,i=(0,v.Ax)(
t.baseline?.commit),l=(0,A.$$)(t),m=(0,y.cZ)(t.findings,t.patch),p=[(0,x.$)((0,v.jq)((0,v.jv)(t)).map(b=>e?b:b.slice(0,-1)),e),t.baseline&&n.dim(`Baseline: ${i?`${i}, `:""}${(0,v.HP)(t)}`),l&&`${n.green("Better:")} ${(0,d.BP)(l)}.`,...ne(t,m)];return[[`${n.bold(n[k[t.status]](a))}${r}: ${(0,d.BP)(o)}`],t.current?p:[],ee(t,e),...m.map(b=>nt(b,e)),Tt("Fixed",t.fixed_tests),Tt("Already failing at the baseline (inherited)",(0,j.bY)(t)),t.recommendations,t.status==="degraded"?[s]:[],t.notices.map(b=>`${n.
cyan("note:")} ${(0,d.BP)(b)}`)].map(b=>b.filter(Boolean).join(`
`)).filter(Boolean).join(`

`)}function nt(t,e=!1){const s=B().createColors(e),n=t.project===void 0?"":` in ${(0,d.BP)(t.project,100)}`,a=`${t.level} ${t.rule}${n}${(0,A.Um)(t)}:`,{items:o,more:r}=(0,j.K7)(t,T),i=t.rules.length>1&&`(also ${t.rules.slice(1).join(", ")})`,l=[t.message,t.effect,i].filter(Boolean).join(" ");return[`${s[t.inherited?"dim":W[t.level]](a)} ${(0,d.BP)(l)}`,...o.flatMap(m=>te(m,t)),...pt(r,"  "),`  ${(0,d.BP)(t.advice)}`]}function xn(t){const{items:e}=listingOf(t,T),n=[0,1,2].flatMap(o=>e.flatMap(({
shown:r})=>r[o]??[])).map(o=>{const r=o.message?.replace(/\.$/,"")??"";return isOnlySentence(o,t)?logLine(r,500):logLine(t.tests.length>0?o.label:`${ht(o)} ${r}`,120)}),a=n.length>0?`: ${someOf(n,t.evidence_count)}`:"";return logLine(`${t.project===void 0?"":`In ${t.project}: `}${t.message.replace(/\.$/,"")}${a}.`)}function te({shown:t,count:e,shared:s},n){const a=(o,r,i)=>{const l=(0,j.ME)(r,n),m=`${i}- ${o}${r.message?`: ${(0,d.BP)(r.message,n.tests.length>0?300:500)}`:""}`;return l?[m,`${i}  ${l}`]:
[m]};return t[0]&&(0,j.yZ)(t[0],n)?[`  - ${(0,d.BP)(t[0].message??"",1e3)}`]:s?[...a(`${(0,f.hS)(e,"test")} fail alike`,s,"  "),...t.flatMap(o=>a(ht(o),o,"    ")),...pt(e-t.length,"    ")]:t.flatMap(o=>a(ht(o),o,"  "))}function ht(t){const{label:e,file:s}=t,[n,a]=[(0,d.BP)((0,d.EU)(e)),(0,j.Dx)(t)];return!s||!a?n:e===s?`${n}:${a}`:`${n} (${e.startsWith(s)?"line ":`${(0,d.BP)(s,200)}:`}${a})`}function ee(t,e){const{head:s,moved:n,unmoved:a}=(0,V.J)(t);return[n.length>0?(0,x.$)([s,...n.map(({cells:o})=>o)],
e):"",a.length>0?`${(0,V.y)(a)}.`:""]}function ne({patch:t,current:e},s){if(!t?.total)return[];const n=new Set(s.flatMap(({evidence:r})=>r.filter(({message:i})=>i==="not covered").map(({file:i})=>i))),a=t.uncovered.filter(({file:r})=>!n.has(r)).map(({file:r,ranges:i})=>{const l=i.map(([m,p])=>(0,j.Dx)({line:m,end_line:p})).join(", ");return`not covered: ${(0,d.BP)(r,200)}:${(0,d.BP)(l,100)}`}),o=`${(0,f.zD)(t.covered)} of ${(0,f.hS)(t.total,"line")}`;return[`Changed lines: ${(0,v.XD)(e?.patch_coverage??
null)} covered (${o})`,...Et(a)]}function Tt(t,e){return e.length===0?[]:[`${t}:`,...Et(e,s=>(0,d.BP)((0,d.EU)(s)))]}function Et(t,e=s=>s){return[...t.slice(0,T).map(s=>`  - ${e(s)}`),...pt(t.length-T,"  ")]}function pt(t,e){return t>0?[`${e}- and ${(0,f.zD)(t)} more`]:[]}var st=c(94041),St=c(8166),se=c(38321),ot=c(91740);const oe=3;class ae{api;start;#t=[];constructor(e,s){this.api=e,this.start=s}async nearest(e){const s=new Map;for(let n=1;n<=oe;n++){const a={sha:this.start,per_page:ot.md,page:n},
o=await(this.#t[n]??=this.api.json("commits",{query:a}));for(const i of o)s.set(i.sha,i.parents.map(({sha:l})=>l));const r=o.find(({sha:i})=>e.has(i))?.sha;if(r)return{commit:r,distance:re(this.start,r,s)};if(o.length<ot.md)return null}}}function re(t,e,s){const n=new Map([[t,0]]);for(const[a,o]of n)for(const r of s.get(a)??[])n.has(r)||n.set(r,o+1);return n.get(e)??s.size}async function ie(t,e){return(await t.json(`git/commits/${e}`)).parents.map(({sha:n})=>n)}async function at(t,e,s){const n=await t.
json(`compare/${e}...${s}`);return{mergeBase:n.merge_base_commit.sha,commits:n.commits.map(({sha:a})=>a)}}async function ce(t,e,s){try{const n={query:{ref:e},accept:"application/vnd.github.raw"};return await t.read(`contents/${(0,ot.O0)(s)}`,n,se.buffer)}catch(n){if(n instanceof ot.Mk)return null;throw n}}var Y=c(49664),Dt=c(377),R=c(42818);const le=10;async function ue(t,e){const s=e.kind==="pull"&&(0,Y.oB)(e);if(!e.number||e.kind==="pull"&&t.run.attempt===1)return s;try{return(0,Y.oB)(await(0,Y.
Oz)(t.api,e.number))}catch(n){return(0,R.me)(t,bt(n)),s}}async function de(t,e){const{branch:s,commit:n,since:a,degraded:o}=e;if(a!==n)try{const[r]=await gt(t,s,[n]);if(r||!o||!a)return r?.number;const i=(await at(t.api,a,n)).commits.filter(l=>l!==n);return(await gt(t,s,i))[0]?.number}catch(r){o&&(0,R.me)(t,bt(r));return}}async function me(t,e,{since:s,base:n}){const a=[];try{const o=s===n?[]:(await at(t.api,s,n)).commits,r=await gt(t,e.base.branch,o),i=e.kind==="queue"?await he(t,e,s):[];for(const l of[
...r,...i]){const m=await(0,Dt.qL)(t,l);m||(0,R.me)(t,`#${l.number} was accepted, but its verdict is gone, so its errors count here.`),a.push(...m?.findings.filter(p=>p.accepted||p.level==="error")??[])}}catch(o){(0,R.me)(t,bt(o))}return o=>fe(o,a)}function fe(t,e){const s=e.filter(({rule:o,project:r})=>o===t.rule&&r===t.project),n=new Set(s.flatMap(St.YD)),a=({evidence:o,evidence_count:r})=>o.length<r;return(0,St.YD)(t).every(o=>n.has(o))||s.some(o=>a(o)&&t.evidence_count<=o.evidence_count)}async function gt({
api:t},e,s){const n=new Map;for(const a of s.slice(-le))for(const o of await(0,Y.aN)(t,a,e))n.set(o.number,o);return[...n.values()].filter(Y.oB)}async function he({api:t,sha:e},s,n){const{commits:a}=await at(t,n,e),o=(await(0,Y.kL)(t,s.base.branch)).filter(({number:r,commit:i})=>r!==s.number&&a.includes(i));return(await Promise.all(o.map(({number:r})=>(0,Y.Oz)(t,r)))).filter(Y.oB)}function bt(t){return`The label ${Y.KE} could not be looked up, which needs "pull-requests: read": ${(0,P.b)(t)}`}var rt=c(
56187),it=c(51853),pe=c(94441);function ge(t,e){return async({diff:s,baseline:n,results:a})=>{const{runProbes:o}=await Promise.all([c.e(546),c.e(2457),c.e(8945),c.e(741)]).then(c.bind(c,60741));return o({...t,diff:s,base:await e(),current:a,baselineTests:n.detail?.tests??null})}}var ct=c(42814),Q=c(88399),K=c(66363),$t=c(58408);function be({history:t,details:e},s){const n=t.checkpoints.filter(r=>r.id===yt(s,(0,g.Vb)(r))),a=[...e].filter(([r])=>n.some(({detail:i})=>i===r));return a.length>0&&!n.some(
({errors:r})=>r?.length)?{history:{checkpoints:n,marks:[]},details:new Map(a)}:void 0}async function $e(t,e,s,n){const a=n.slice(0,7),o=D=>({...K.$v,unchecked:[{rule:"test-broken",cause:D}]});try{await s.fetch(n)}catch(D){return o(`The base ${a} could not be fetched, to be measured: ${(0,P.b)(D)}`)}(0,O.pq)(`The history has no results for ${a}. Measuring it in a scratch copy.`);const{measureCommit:r}=await Promise.all([c.e(546),c.e(2457),c.e(7302)]).then(c.bind(c,57302)),{name:i,site:l}=e,m=await(0,Q.
XC)(t,e),p={output:process.stdout},b=await(0,$t.g)(t,()=>r({site:{...l,name:i},plan:m,commit:n,options:p}));if("cause"in b)return o(b.cause);const{checkpoint:h,projects:w}=b,M=[`The history had no results for the base ${a}, so it was measured in a scratch copy.`,...b.notices],U={...h,id:yt(n,i),findings:M,errors:b.unchecked.length>0?["not-checked"]:[]},z=Object.entries(w??{}).map(([D,H])=>{const _t=(0,it.O$)(D,h.name);return{...H.checkpoint,id:yt(n,_t),name:_t}}),N=w&&{projects:Object.keys(w).filter(
D=>D!==it.pX),detail:void 0},I=(w?Object.values(w):[b]).map(D=>D.encoded);return{history:{checkpoints:[{...U,...N},...z],marks:[]},details:new Map(I.map(({key:D,bytes:H})=>[D,H])),unchecked:b.unchecked}}function ye(t,e){if(!e)return t;const{series:s,baseline:n}=t;if(n&&n.commit===e.commit)return(e.tests?.passed??0)>=(n.tests?.passed??0)?{...t,baseline:{...n,detail:e.detail}}:t;const a={...e,checks:{...n?.checks,...e.checks},metrics:{...n?.metrics,...e.metrics}};return{...t,series:{...s,checkpoints:[
...s.checkpoints,a]},baseline:a,baselineDistance:0}}function ve({history:t,unchecked:e=[]},{lint:s}){const{checkpoints:n}=t;return!s||n.length===0||n.some(o=>o.lint)?e:[...e,{rule:"lint-added",cause:'The base was measured in a scratch copy, where nothing wrote a lint report. Name the linter under "checks" in the configuration, or run this again once the base is recorded.'}]}function yt(t,e){return`base-${t}-${(0,ct.tF)(e)}`}var J=c(4972);const we=["schedule","workflow_dispatch"];async function Ct(t){
const{step:e,stores:s,project:n,measurement:a}=t,o=await Oe(t);s.addDetails(o);const r=(I,D)=>xe(t,o,I,D),i={...await r(n.name,n.config),unchecked:ve(o,a)};if(a.unreadable&&!i.baseline)throw new P.P(a.unreadable);const{responseCount:l,partial:m,checks:p}=e.inputs,b={...(0,J.xc)(e,n.name),response_count:l,partial:m||void 0,checks:p&&{...a.checks,...p}},h=o.history.checkpoints.flatMap(({findings:I})=>I??[]),w={results:{...a,notices:[...a.notices,...h]},identity:b},M={...(0,Q.dJ)(e,n),root:e.root,loadDetail:s.
loadDetail,readDiff:kt(t,i.baseline),probe:await Pe(t,vt(t,i.baseline))},{series:U}=i;if(!a.projects)return{assessment:await(0,st.no)(w,i,M),series:U,measuredBase:o};const{assessProjects:z}=await c.e(5072).then(c.bind(c,15072));return{assessment:await z(w,i,M,async({name:I,folder:D})=>{const H=await r(I,await n.configIn(D)??n.config);return{id:(0,J.xc)(e,I).id,options:D===it.pX?{...H,unchecked:i.unchecked}:H,readDiff:kt(t,H.baseline??i.baseline)}}),series:U,measuredBase:o}}async function xe({step:t,
measurement:e,baselineOf:s,proposal:n},a,o,{settings:r,unreadable:i}){const l=h=>(0,g.Vb)(h)===o,m=ye(await s(o),a.history.checkpoints.find(l)),p={...m,settings:r,unjudged:i,shards:e.shards};if(!n)return{...p,audit:we.includes(t.eventName)};const b=n.pushes?.history.checkpoints.filter(h=>l(h)&&h.pull_request)??[];return{...p,series:(0,rt.tD)(m,b,t.run.id),origin:m.baseline}}function vt({proposal:t},e){return t?.base??(e?.commit===void 0?void 0:{commit:e.commit})}function kt(t,e){const s=vt(t,e);
return s&&(()=>t.checkout.diffFrom(s))}async function Oe(t){const{step:e,checkout:s,project:n,baselineOf:a,proposal:o}=t;if(!e.inputs.mayRun)return K.$v;const{baseline:r}=await a(n.name),i=vt(t,r);return!i||i.doubt||r?.commit===i.commit&&await Be(t,r)?K.$v:be(o?.pushes??K.$v,i.commit)??$e(e,n,s,i.commit)}async function Be({stores:t,measurement:e,baselineOf:s},n){return e.projects?n.projects?(await Promise.all(n.projects.map(o=>s((0,it.O$)(o,n.name))))).every(o=>!o.baseline||t.detailOf(o.baseline)):
!1:t.detailOf(n)!==void 0}async function Pe({step:t,project:e},s){if(!t.inputs.verify||t.inputs.partial||!s)return;const{site:n,config:a}=e,o={site:n,plan:await(0,Q.XC)(t,e),settings:a.settings,budget:a.verify?.budget??pe.QG,onProgress:i=>(0,O.pq)((0,d.BP)(i))},r=ge(o,()=>s.commit);return i=>(0,$t.g)(t,()=>r(i))}const je={series:{checkpoints:[],marks:[]},baseline:void 0,historyUnavailable:!1};class Nt{step;checkout;stores;constructor(e,s,n){this.step=e,this.checkout=s,this.stores=n}async ofPush(e,s){
const n=e&&{...(0,rt.N9)((0,K.Lf)(e,s),(0,J.xc)(this.step,s)),historyUnavailable:e.outcome==="unavailable"};return{...await this.#t(n??je,e,s,this.checkout.commit),baselineDistance:0}}async ofBase(e,s,n){return this.#t(await this.#e(e,s,n),e,s,n)}async#t(e,s,n,a){const{defaultBranch:o}=this.step,r=s?.history.marks.some(l=>l.kind==="reset"&&(0,g.Vb)(l)===n);if(e.baseline||e.historyUnavailable||r||s?.track.branch===o)return e;const i=await this.#e(await this.stores.read({branch:o}),n,a);return i.baselineDistance===
null?e:i.baseline||i.historyUnavailable?i:e}async#e(e,s,n){const a=(0,K.Lf)(e,s),[o,r]=await this.#n((0,rt.qr)(a),n);return{...(0,rt.hR)(a,o,r),historyUnavailable:e.outcome==="unavailable"}}async#n(e,s){const n=i=>e.findLast(l=>l.commit===i);if(n(s)||e.length===0)return[n(s),0];const a=new Set(e.map(i=>i.commit)),o=await this.checkout.ancestorsOf(s).nearest(a).catch(()=>{});if(o)return[n(o.commit),o.distance];if(o===null)return[n(void 0),null];const r=await this.checkout.time()??1/0;return[e.findLast(
i=>(0,g.nR)(i)<=r),null]}}var Lt=c(88163),Me=c(63437),wt=c(13400),Te=c(35986),xt=c(20021);const Ee=15;class At{step;#t=new Map;#e=new Map;#n=new Map;constructor(e){this.step=e}get commit(){return this.step.head??this.step.sha}async time(){const{root:e,head:s}=this.step;return s===void 0?void 0:(await(0,wt.kN)(e,s)).time}async baseOf(e){const{root:s,head:n,sha:a,api:o,eventName:r}=this.step;try{const i=n?(await(0,wt.kN)(s,n)).parents:await ie(o,a);if((i[1]===e.head.commit||this.commit===a&&r==="p\
ull_request")&&i[0]&&this.commit!==e.head.commit)return{commit:i[0]};if(this.commit===a&&r==="pull_request_target")throw new P.P("This pull_request_target run has the base checked out, so its reports say nothing of the pull request. Run on pull_request, and post with the command comment in a workflow_run workflow.");return{commit:(await at(o,e.base.commit,e.head.commit)).mergeBase}}catch(i){if(i instanceof P.P)throw i;return{commit:e.base.commit,doubt:(0,P.b)(i)}}}ancestorsOf(e){return(0,xt.O)(this.#n,
e,()=>new ae(this.step.api,e))}diffFrom({commit:e,doubt:s}){return s?Promise.reject(new Error(`the base commit is not known for sure (${s}).`)):(0,xt.O)(this.#e,e,async()=>(0,Me.i)(await this.fetch(e),e,this.commit))}filesAt(e){return{read:async s=>{const n=(0,Lt.SH)(this.step,s);try{return await(0,Te._T)(await this.fetch(e),e,n)}catch{return ce(this.step.api,e,n)}},isEdited:async s=>{const n=(0,Lt.SH)(this.step,s),{files:a}=await this.diffFrom({commit:e});return a.some(({before:o,after:r})=>[o?.
path,r?.path].includes(n))}}}fetch(e){const{root:s,head:n,remote:a,deadlines:o}=this.step;return(0,xt.O)(this.#t,e,async()=>{if(!n)throw new Error("there is no git checkout. Run actions/checkout before this step.");return await o.within(r=>(0,wt.iH)(s,e,a,r),{seconds:Ee}),s})}}var Ot=c(21815),Se=c(18963),Rt=c(10605);const De=8;async function Ce(t,e){const{artifacts:s}=t;if(!s)throw new P.P("The input reports-artifact cannot work on this server. Download the reports in an earlier step.");const n=await s.
list().catch(i=>((0,R.me)(t,`This run's artifacts could not be listed: ${(0,P.b)(i)}.`),[])),a=async i=>{const l=(0,S.join)(t.temp,"shards",i.name);try{return await s.download(i,l),{name:i.name,folder:l}}catch(m){return(0,R.me)(t,`The artifact ${i.name} could not be downloaded: ${(0,P.b)(m)}.`),{name:i.name}}},o=ke(n,e);o.length===0&&(0,R.me)(t,`No artifact of this run matches ${e}.`);const r=[];for(;o.length>0;)r.push(...await Promise.all(o.splice(0,De).map(a)));return r}function ke(t,e){const s=e.
replace(/[^\w*?]/g,"\\$&").replaceAll("*",".*").replaceAll("?","."),n=new RegExp(`^${s}$`),a=t.filter(({name:r})=>n.test(r)&&!(0,ct.ti)(r)).sort((r,i)=>Number(i.createdAt)-Number(r.createdAt)||i.id-r.id);return[...(0,Rt.$)(a,({name:r})=>r.replace(/[-_.]attempt[-_.]?\d+$/,"")).values()].flatMap(r=>r.slice(0,1))}function Ne(t,e,s){const n=t.inputs.expectedShards;if(!n)return{expected:e.length,found:e.filter(({folder:o})=>o).length};const a=[...(0,Rt.$)(s,([,{kind:o}])=>o)].map(([o,r])=>{const i=new Set(
r.map(([{name:l}])=>l));return i.size<n&&(0,R.me)(t,`Reports of ${o} came only from ${[...i].join(", ")}.`),i.size});return{expected:n,found:a.length>0?Math.min(...a):0}}async function It(t,e){const{reportsArtifact:s,mayRun:n,metrics:a}=t.inputs;if(s)return Le(t,e,s);const o=await(0,Q.XC)(t,e,{purpose:n?"test":"read",metrics:a});return n?(0,$t.g)(t,()=>(0,Ot.x)(e.site,o,{output:process.stdout,lenient:!0})):(0,Ot.x)(e.site,o)}async function Le(t,{site:e,config:s},n){const{tests:a=["."],coverage:o=[
"."],lint:r,metrics:i}=t.inputs,l=await Ce(t,n),m=await(0,Se.y)(e,{projects:s.projects},{purpose:"read",tests:a,coverage:o,lint:r,metrics:i}),p=await(0,Ot.x)(e,m,{readFrom:l.flatMap(({folder:h})=>h??[])}),b=l.flatMap(h=>p.sources.filter(({path:w,kind:M})=>M!=="lint"&&h.folder&&w.startsWith(h.folder+S.sep)).map(w=>[h,w]));return{...p,shards:Ne(t,l,b)}}var Ut=c(96555);function Ae(t){return t.event.kind==="branch"?Re(t,t.event):Ie(t,t.event)}async function Re(t,{branch:e,writes:s}){const[n,a]=[new At(
t),new Ut.x(t)],o=await(0,Q.U8)(t),r=await It(t,o),i=e===void 0?void 0:await a.read({branch:e}),l=new Nt(t,n,a),m={step:t,checkout:n,stores:a,project:o,measurement:r,baselineOf:N=>l.ofPush(i,N)},p={...m,...await Ct(m),own:s?i:void 0},{status:b,baseline:h}=p.assessment.verdict,w={commit:n.commit,since:h?.commit,degraded:b==="degraded"},M=e&&await de(t,{...w,branch:e});if(!M)return p;const U=(0,st.Pm)(p.assessment),z=`Pull request #${M} was merged with the label ${Y.KE}`;return{...p,assessment:U,accepts:(0,J.
D4)(t,(0,J.xm)(p.assessment),z)}}async function Ie(t,e){const s=new At(t),n=e.kind==="pull"?await s.baseOf(e):e.base,a=s.filesAt(n.commit),o=new Ut.x(t,a),[r,i,l,m]=await Promise.all([(0,Q.U8)(t,a),o.read({branch:e.base.branch}),e.writes?o.read({branch:e.head.branch,pull:{number:e.number,fork:e.head.fork}}):void 0,ue(t,e)]),p=await It(t,r),b=new Nt(t,s,o),h={step:t,checkout:s,stores:o,project:r,measurement:p,baselineOf:N=>b.ofBase(i,N,n.commit),proposal:{base:n,pushes:l}},w={...h,...await Ct(h),
own:l};if(m)return{...w,assessment:(0,st.Pm)(w.assessment)};const{status:M,baseline:U}=w.assessment.verdict;if(M!=="degraded"||!U?.commit)return w;const z=await me(t,e,{since:U.commit,base:n.commit});return{...w,assessment:(0,st.Pm)(w.assessment,z)}}var Z=c(81322),Bt=c(51455),Ue=c(73382);const lt=t=>(0,E.readFileSync)(t,"utf8"),q=t=>lt(t).replace(/^import .*\n|^export /gm,"");function Fe(){return{style:[lt(c.ab+"uPlot.min.css"),lt(c.ab+"page.css")].join(`
`),script:[lt(c.ab+"uPlot.iife.min.js"),q(c.ab+"dom.js"),q(c.ab+"details.js"),q(c.ab+"zoom.js"),q(c.ab+"picking.js"),q(c.ab+"charts.js")].join(`
`)}}var We=c(26300),Ye=c(68355),ze=c(37094),_=c(80767),Ft=c(69703),Ke=c(4657),Ve=c(50632),tt=c(93265),Pt=c(24067),C=c(72345);const Ge=10,He=5,Wt=6;function Xe(t,e,s){const n=new Set(e.flatMap(i=>i.turns)),a=[...t.runs,...t.steps.filter(({checkpoint:i})=>i.partial&&n.has(i))],o=new Map(a.map(({checkpoint:i},l)=>[i,l])),r=new Set(e.map(i=>i.turns.find(({partial:l})=>!l)));return{points:a.map(i=>({...Kt(i,s),...r.has(i.checkpoint)&&{startsConversation:!0}})),trends:Yt(t).map((i,l)=>({id:zt(i.measure,
l),...Qe(i,t.runs,s)})),conversations:e.map((i,l)=>Ze(i,l+1,a,o)).reverse()}}function Yt({courses:t}){return t.filter(({values:e})=>e.some(s=>s!==null))}function zt(t,e){return tt.sF.includes(t)?t.id:`metric-${e}`}function ut(t){return`line-${tt.sF.includes(t)?tt.sF.indexOf(t)%(Wt-1):Wt-1}`}function jt(t){const e=(0,Pt.jP)(t),s=e.slice(0,Ge).map(({message:n,level:a,inherited:o,names:r,count:i})=>{const l=r.slice(0,He).map(m=>(0,d.TN)(m,200));return{message:`${(0,d.TN)(n,300)}${o?" (inherited)":""}`,
tone:o?"inherited":a==="error"?"error":"warning",...l.length>0&&{names:i>l.length?[...l,`and ${(0,f.zD)(i-l.length)} more`]:l}}});return e.length>s.length?[...s,{message:`and ${e.length-s.length} more`,tone:"warning"}]:s}function Kt({checkpoint:t,findings:e,accept:s},n){const{response_count:a,unjudged:o}=t,r=[...jt(e),...o?[{message:`Not judged: ${(0,d.TN)(o,300)}`,tone:"warning"}]:[]];return{time:(0,C.lY)(t),work:(0,C.LQ)(t)||void 0,commit:(0,v.Ax)(t.commit)?t.commit:void 0,place:[(0,d.TN)(t.branch??
"",60),t.pull_request!==void 0&&`pull request ${t.pull_request}`,a!==null&&!t.run&&`response ${a}`,t.partial&&"partial run",t.backfilled&&"measured later"].filter(Boolean).join(" \xB7 "),figures:(0,d.TN)((0,v.pU)(t.partial?{...t,coverage:null}:t,n.metrics),500),findings:r.length>0?r:void 0,accepted:s&&((0,d.TN)(s.reason??"")||"no reason given")}}function dt(t){return t===null?null:Number(t.toPrecision(Math.abs(t)<1e3?5:12))}function Vt({id:t},e){return e.flatMap((s,n)=>s?.findings.some(a=>(0,Pt.
fe)(a)&&a.measure===t)?n:[])}function Qe(t,e,{threshold:s}){const{measure:n,values:a,peaks:o}=t,r=Vt(n,e),i=(l,m)=>l===null||e[m]?.checkpoint.backfilled?null:dt(Math.max(0,l-s));return{colour:ut(n),unit:n.unit.length===1?n.unit:"",leastRange:(0,v.HC)(n,(0,Ft.BR)(a.map(l=>Math.abs(l??0)))),values:a.map(dt),peaks:o.map(dt),floors:n.gate&&o.map(i),errors:r,falls:Je(t,r)}}function Je({measure:t,values:e},s){const n=o=>{const[r=null,i=null]=[e[o-1],e[o]];return r!==null&&i!==null&&(0,Ft.Or)((0,Ke.ut)(
t,r,i),0)},a=s.filter((o,r)=>s[r-1]!==o-1&&n(o)).map(o=>{for(;n(o-1);)o--;return o});return[...new Set(a)]}function Ze({turns:t,responses:e,fellAt:s},n,a,o){const r=[...new Map(t.map(l=>[l.response_count??0,l]))].sort(([l],[m])=>l-m),i=r.map(([,l])=>o.get(l)??0);return{title:`Conversation ${n} \xB7 ${t[0]?(0,C.lY)(t[0],"second"):""}`,outcome:s===null?`Held for ${(0,f.hS)(e,"response")}`:`Began to fall at response ${s} of ${e}`,fellAt:s,responses:r.map(([l])=>l),lines:tt.Yo.map(l=>({colour:ut(l),
values:r.map(([,m])=>m.partial&&l!==Ve.s?null:dt(l.valueOf(m))),errors:Vt(l,i.map(m=>a[m]))})),points:i}}var $=c(41449);const Gt="The arrow keys read its points, and Enter opens one.";function qe(t,{threshold:e}){const s=Yt(t);return s.length>0&&(0,$.qy)`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${s.map(_e)}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${(0,f.hS)(e,"point")} of it</li>
          <li class="fall">A fall starts</li>
          <li class="error">Error</li>
          <li class="accept">Accepted</li>
          <li class="boundary">Conversation starts</li>
        </ul>
      </div>
      <p class="muted hint for-mouse">
        Each step is one checkpoint; click to open it. Drag to zoom and double-click to go back. On a focused
        chart, the arrow keys move a step, Page Up and Page Down move between findings, Shift with either
        chooses a stretch, Enter opens the point or zooms to the stretch, and 0 shows all.
      </p>
      <p class="muted hint for-touch">Each step is one checkpoint; tap to open it. Pinch to zoom.</p>
    </section>`}function _e(t,e){const{measure:s,now:n,change:a,peak:o}=(0,C.Te)(t),r=a===null?"":(0,v.eO)(s,a),l=a===null||r===v.XG||s.better===null?"muted":a>0==(s.better==="higher")?"better":"worse",m=(0,d.TN)(s.label,60);return(0,$.qy)`<div class="figure ${ut(s)}">
    <div class="reading">
      <h3>${m}</h3>
      <p class="now">
        ${(0,v.vp)(s,n)}
        <span class="${l}" title="Since the checkpoint before">${r}</span>
      </p>
      <p class="muted best">
        ${o!==null&&`${(0,v.Mk)([s])} ${s.show(o)}${t.peakNote?`, ${t.peakNote}`:""}`}
      </p>
    </div>
    <div
      class="chart"
      id="${zt(s,e)}"
      tabindex="0"
      role="application"
      aria-label="${m} over time. ${Gt}"
    ></div>
  </div>`}function tn(t){return t>0&&(0,$.qy)`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          ${tt.Yo.map(e=>(0,$.qy)`<li class="line ${ut(e)}">${e.label}</li>`)}
          <li class="fall">A fall starts</li>
        </ul>
      </div>
      <div id="conversations"></div>
      <button id="earlier" type="button" hidden>Show earlier conversations</button>
      <template id="conversation">
        <article class="card">
          <h3></h3>
          <p></p>
          <div
            class="chart"
            tabindex="0"
            role="application"
            aria-label="Quality against response count. ${Gt}"
          ></div>
        </article>
      </template>
    </section>`}const en=(0,$.qy)`<aside id="details" tabindex="-1" aria-label="Checkpoint">
  <div class="controls">
    <button type="button" data-key="PageUp" aria-label="Previous finding">«</button>
    <button type="button" data-key="ArrowLeft" aria-label="Previous checkpoint">‹</button>
    <button type="button" data-key="ArrowRight" aria-label="Next checkpoint">›</button>
    <button type="button" data-key="PageDown" aria-label="Next finding">»</button>
    <button type="button" data-key="Escape">Close</button>
  </div>
  <div role="status"></div>
</aside>`;var nn=c(14869),sn=c(51140),Ht=c(14812);function on(t){const e=a=>({name:a}),s=a=>sn.k.show(a/1e3);return[{title:"Tests broken",items:t.broken.map(({test:a,commit:o,message:r})=>({name:a,note:r,brokenBy:o}))},{title:"Tests mended",items:t.mended.map(e)},{title:"Tests removed",items:t.removed.map(e)},{title:"Files that lost most coverage",items:t.coverage_lost.map(Xt)},{title:"Files that gained most coverage",items:t.coverage_gained.map(Xt)},{title:"Lint by rule",items:t.lint.map(({rule:a,
before:o,after:r})=>({name:a,note:`${(0,f.zD)(o)} \u2192 ${(0,f.zD)(r)}`}))},{title:"Slowest tests",items:t.slowest.map(({test:a,duration:o,before:r})=>({name:a,note:r===null?s(o):`${s(r)} \u2192 ${s(o)}`}))},{title:"Flakiest tests since then",items:t.flakiest.map(({test:a,runs:o})=>({name:a,note:(0,f.hS)(o,"time")}))}].filter(({items:a})=>a.length>0)}function an({broken:t,mended:e,removed:s,added:n}){const a={broken:t.length,mended:e.length,removed:s.length,added:n};return`Tests: ${Object.entries(
a).map(([o,r])=>`${(0,f.zD)(r)} ${o}`).join(", ")}.`}function Xt({path:t,before:e,after:s}){const n=`${(0,v.XD)((0,Ht.pR)(s))} (${(0,f.zD)(s.covered)} of ${(0,f.zD)(s.total)})`;return{name:t,note:e.total===0?`new, ${n}`:`${(0,v.XD)((0,Ht.pR)(e))} \u2192 ${n}`}}const mt=10,Qt=5,rn=20;function cn({series:t,timeline:e,names:s},n){const{standing:a,findings:o}=(0,_.YP)(e),r=(0,d.TN)((0,C.yY)(e,o));return(0,$.qy)`<header>
    <h1>${n}</h1>
    <p class="muted">
      ${a==="empty"?(0,d.TN)((0,C.VB)({names:s})):`${(0,C.OY)(t)}. Times are UTC.`}
    </p>
    <div class="standing ${a}">
      <strong>${C.CV[a]}</strong>
      ${r&&(0,$.qy)`<p>${r}</p>`} ${Mt(jt(o))}
    </div>
  </header>`}function ln({repositoryUrl:t},e){const s=on(e).map(({title:n,items:a})=>{const o=a.map(({name:r,note:i,brokenBy:l})=>(0,$.qy)`<li class="row">
          <code>${(0,d.TN)(r,300)}</code>
          <span class="muted"
            >${l&&(0,$.qy)`at ${et({commit:l},t)}${i&&": "}`}${(0,d.TN)(i??"",200)}</span
          >
        </li>`);return(0,$.qy)`<article class="card">
      <h3>${n}</h3>
      ${Jt(o,n,Qt)}
    </article>`});return(0,$.qy)`<section id="since">
    <div class="heading">
      <h2>Since ${(0,C.lY)(e.from,"day")}</h2>
      <p class="muted">
        From ${et(e.from,t)||"the checkpoint of that day"}. ${an(e)}
      </p>
    </div>
    ${e.notices.map(n=>(0,$.qy)`<p class="note">${(0,d.TN)(n)}</p>`)}
    <div class="cards">${s}</div>
  </section>`}function un({timeline:t,repositoryUrl:e}){const s=(0,_.cV)(t),n=s.slice(0,rn).map(({checkpoint:a,findings:o})=>(0,$.qy)`<li class="entry">
        <p>${(0,C.lY)(a)} ${et(a,e)}</p>
        ${Mt(jt(o))}
      </li>`);return ft("Where things broke",n,s.length,Qt)}function dn({series:t}){const e=(0,_.Dm)(t),s=e.slice(0,mt).map(({test:n,count:a,last:o})=>(0,$.qy)`<li class="row">
        <code>${(0,d.TN)(n,300)}</code>
        <span class="muted">${(0,f.hS)(a,"time")}, last on ${(0,C.lY)(o,"day")}</span>
      </li>`);return ft("Flakiest tests",s,e.length)}function mn({series:t,repositoryUrl:e}){const s=(0,_.D4)(t).map(({accept:n,checkpoint:a})=>(0,$.qy)`<li class="entry">
        <p>${(0,C.lY)(n)} ${et(a??{},e)}</p>
        <p class="note accept">${(0,d.TN)(n.reason??"")||"No reason given"}</p>
      </li>`);return ft("Accepted drops",s,s.length)}function fn({timeline:{runs:t},settings:e,repositoryUrl:s}){const n=t.slice(-mt).reverse().map(a=>{const{time:o,place:r,figures:i,findings:l=[],accepted:m}=Kt(a,e),p=new Set(a.findings.filter(Pt.fe).map(({rule:b})=>b));return(0,$.qy)`<li>
        <details>
          <summary>
            <span>${o} ${et(a.checkpoint,s)}</span>
            <span class="worse">${(0,d.TN)([...p].join(", "),100)}</span>
            <span class="muted figures">${i}</span>
          </summary>
          <p class="muted">${r}</p>
          ${l.length>0?Mt(l):(0,$.qy)`<p>No findings.</p>`}
          ${m&&(0,$.qy)`<p class="note accept">Accepted: ${m}</p>`}
        </details>
      </li>`});return ft("Latest checkpoints",n,t.length)}function et(t,e){const[s,n]=[(0,v.Ax)(t.commit),(0,nn.B)(e,t.commit)];return s?(0,$.qy)`${(0,C.LQ)(t)}${n?(0,$.qy)`<a class="commit" href="${n}">${s}</a>`:(0,$.qy)`<code>${s}</code>`}`:(0,C.LQ)(t)}function Mt(t){return t.map(({message:e,tone:s,names:n=[]})=>(0,$.qy)`<div class="note ${s}">${e}${n.map(a=>(0,$.qy)`<code>${a}</code>`)}</div>`)}function ft(t,e,s,n=mt){return e.length>0&&(0,$.qy)`<section>
      <div class="heading">
        <h2>${t}</h2>
        ${s>e.length&&(0,$.qy)`<p class="muted">${e.length} of ${(0,f.zD)(s)}</p>`}
      </div>
      <div class="card">${Jt(e,t,n)}</div>
    </section>`}function Jt(t,e,s=mt){const n=t.slice(s);return(0,$.qy)`<ul class="list" aria-label="${e}">
      ${t.slice(0,s)}
    </ul>
    ${n.length>0&&(0,$.qy)`<details class="more">
        <summary>${(0,f.zD)(n.length)} more</summary>
        <ul class="list">
          ${n}
        </ul>
      </details>`}`}const hn="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";function pn(t,e,s,n={}){const{repositoryUrl:a,since:o,responseCounts:r}=n,i=(0,C.f_)(t),l=`Quality trend${i===null?"":` of ${(0,d.TN)(i,100)}`}`,m=(0,_.hf)(t,e),p=(0,ze.i)(t.checkpoints,e,r),b={...Xe(m,p,e),commitsUrl:a&&`${a}/commit/`},h={series:t,timeline:m,settings:e,...n};return(0,$.qy)`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${hn}" />
        <link rel="icon" href="data:," />
        <title>${l}</title>
        ${new $.Ed(`<style>${s.style}</style>`)}
      </head>
      <body>
        <main>
          ${[cn(h,l),qe(m,e),un(h),o&&ln(h,o),tn(p.length),dn(h),mn(h),fn(h)]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${en} ${(0,$.p4)("data",b)}
        ${new $.Ed(`<script type="module">${s.script}<\/script>`)}
      </body>
    </html>`.source}var Zt=c(69622);async function gn(t,e){if(!t.artifacts)return;const{verdict:s,series:n,settings:a,sources:o}=e,r=(0,S.join)(t.temp,"report"),i=new Map([["verdict.json",Buffer.from(JSON.stringify(s))],["history.json",Buffer.from((0,We.ph)(n))],["index.html",Buffer.from(pn(n,a,Fe(),{repositoryUrl:t.remote.url}))],["badge.svg",Buffer.from((0,Ye._)(n,a))]]);try{await(0,Zt.hV)(r,i);for(const{path:l}of o)await qt((0,S.join)(r,"reports"),l,t);for(const l of await bn(t))await qt((0,S.
join)(r,"upload"),l,t);return await t.artifacts.upload((0,ct.e6)(t.inputs.name),r)}catch(l){(0,R.me)(t,`The report artifact could not be uploaded: ${(0,P.b)(l)}.`);return}}async function bn(t){const e=t.inputs.upload.map(a=>a.replaceAll("\\","/")),s=e.filter(a=>a.startsWith("!")).map(a=>a.slice(1)),n=new Set;for(const a of e.filter(o=>!o.startsWith("!"))){const o=await(0,Ue.TI)(a,{cwd:t.cwd,absolute:!0,ignore:s});o.length===0&&(0,R.me)(t,`The upload pattern ${a} matches no file.`);for(const r of o)
r.includes("/.git/")||n.add((0,S.resolve)(r))}return n}async function qt(t,e,s){const n=(0,R.pS)(s,e).replace(/^(\.\.\/)+/,"").replace(/[":<>|*?\r\n]/g,"_");await(0,Bt.mkdir)((0,S.dirname)((0,S.join)(t,n)),{recursive:!0}),await(0,Bt.copyFile)(e,(0,S.join)(t,n),E.constants.COPYFILE_FICLONE)}async function $n({eventName:t,isPrivate:e,root:s}){const n=/\.github\/workflows\/[^/@]+/.exec(process.env.GITHUB_WORKFLOW_REF??"")?.[0];if(!n||e||t!=="push")return;const a=await(0,Bt.readFile)((0,S.join)(s,n),
"utf8").catch(()=>"");if(!/^\s+schedule:\s+(#.*\s+)*- cron:/m.test(a))return;const o=`${n} has a schedule. After 60 days with no activity GitHub disables the whole workflow, for pushes and pull requests too. Move the schedule to a workflow of its own.`;(0,O.lm)((0,d.BP)(o),{file:n})}async function yn(t){const{inputs:e,event:s,run:n}=t,a=await(0,O.Os)("Measure, and read the history",()=>Ae(t)),{assessment:o,measurement:r,project:i}=a,{settings:l}=i.config,m=a.series.checkpoints.filter(({id:N})=>N!==
o.checkpoint.id),p={...a.series,checkpoints:[...m,o.checkpoint]},b=()=>({...o.verdict,notices:[...o.verdict.notices,...t.notices]}),h=r.sources.filter(({path:N})=>(0,E.existsSync)(N));for(const{path:N,format:I}of h)(0,O.pq)((0,d.BP)(`Read ${(0,R.pS)(t,N)} (${I})`));e.command==="record"&&await(0,O.Os)("Save the history",()=>vn(t,a));const w=await(0,O.Os)("Upload the report",()=>gn(t,{verdict:b(),series:p,settings:l,sources:h})),M=b(),U=s.kind==="branch"?"dispatch":"label",z=(0,F.w)(M,{...(0,Z.hP)(
t,n.id,w),accept:U});if((0,O.pq)(G(M,{terminal:!1})),(0,Z.fz)(M),await $n(t),await(0,Z.Sy)(z),await(0,Z.OU)(t,M,p.checkpoints.length),s.kind==="pull"&&s.open){const N={pull_request:s.number,checkpoints:p.checkpoints.length,verdict:M};await(0,O.Os)("Upload the verdict",()=>wn(t,N));const I=e.comment&&await(0,Z.Gy)(t,{pull:s.number,name:e.name,run:n,markdown:z});I&&(s.head.fork?O.lm:O.$e)((0,d.BP)(I))}if(r.unreadable)throw new P.P(r.unreadable);if(e.failOnDegradation&&["degraded","unjudged"].includes(
M.status))throw new P.P(`The status is ${M.status}, and fail-on-degradation is set. The summary says why.`)}async function vn(t,e){const{stores:s,own:n,assessment:a,accepts:o=[],measuredBase:r}=e;if(!n){(0,O.pq)(`Nothing is stored for this ${t.eventName} run: it adds to no branch and no open pull request.`);return}const{id:i,attempt:l}=t.run,{name:m}=t.inputs;(0,K.Lf)(n,m).checkpoints.some(({run:h})=>h?.id===i&&h.attempt===l)&&(0,R.me)(t,`This run had already recorded "${m}", and that is now rep\
laced. Give each job of a matrix, and each step, a name of its own.`);const p=new Map;for(const{checkpoint:h,encoded:w}of a.parts??[a]){const M=w?.bytes??s.detailOf(h);(!n.track.pull||w&&h.tests?.failed)&&M&&h.detail&&p.set(h.detail,M)}const b={history:{checkpoints:(0,J.xm)(a),marks:o},details:p};n.track.pull?await s.write({...n,details:new Map},(0,K._f)(r,b)):await s.write(n,b)}async function wn(t,e){const s=(0,S.join)(t.temp,"shared");await(0,Zt.hV)(s,(0,Dt.tN)(e)),await t.artifacts?.upload((0,ct.
B2)(t.inputs.name),s).catch(n=>{(0,O.$e)((0,d.BP)(`The verdict could not be uploaded for a workflow_run workflow: ${(0,P.b)(n)}.`))})}}),4972:((X,L,c)=>{c.d(L,{D4:()=>F,Fg:()=>d,xc:()=>O,xm:()=>P});var E=c(7126),S=c(42814);function O({event:u,run:B,head:y,sha:g},f){return{id:`${u.kind==="pull"?`pull-${u.number}-${u.head.commit}`:`run-${B.id}`}-${(0,S.tF)(f)}`,timestamp:new Date().toISOString(),name:f===E.Ib?void 0:f,branch:u.kind==="branch"?u.branch:void 0,commit:y??g,run:B,pull_request:u.kind===
"pull"?u.number:void 0}}function P({checkpoint:u,parts:B=[]}){return[u,...B.map(y=>y.checkpoint)]}function F(u,B,y){return B.filter(g=>(0,E.Vb)(g)===u.inputs.name||g.errors?.length||g.broken).filter(({partial:g})=>!g).map(g=>({...d(u,"accept",(0,E.Vb)(g)),checkpoint:g.id,reason:y}))}function d(u,B,y){const g=O(u,y);return{...g,id:`${B}-${g.id}`,kind:B}}}),37094:((X,L,c)=>{c.d(L,{i:()=>u});var E=c(69703),S=c(10605),O=c(4657),P=c(50632),F=c(93265),d=c(24067);function u(y,g,f=new Map){let v=0,A=1/0;
const j=y.filter(({response_count:x})=>x!==null);return[...(0,S.$)(j,({conversation:x,response_count:T})=>x!==void 0?x:((T??0)<=A&&v++,A=T??0,v))].filter(([,x])=>x.length>1).map(([x,T])=>({id:typeof x=="string"?x:null,turns:T,responses:Math.max(T.at(-1)?.response_count??0,f.get(String(x))??0),fellAt:B(T,g)?.response_count??null}))}function B(y,{warnThreshold:g}){const[f]=y,v=f?(0,d.Ys)(f):[],A=F.Yo.map(j=>({measure:j,best:0}));return y.find((j,V)=>{if((0,d.KJ)((0,d.Ys)(j),v).length>0)return!0;if(j.
partial)return!1;const x=f&&j.errors?.includes("test-broken")&&(0,E.Or)((0,O.vf)(P.s,f,j)??0,0),T=A.filter(k=>{const{measure:W}=k,G=W.valueOf(j);return k.best=Math.max(k.best,G??0),W===P.s&&j.errors||k.best-(G??1/0)<=g?!1:y.slice(0,V).some(nt=>!nt.partial&&(0,E.Or)((0,O.vf)(W,nt,j)??0,g))});return x===!0||T.length>0})}}),84444:((X,L,c)=>{c.d(L,{$:()=>d});var E=c(57975),S=c.n(E),O=c(57336),P=c.n(O),F=c(44404);function d(B,y){const[g=[],...f]=B.map(v=>v.map(A=>(0,F.BP)(A,80)));return u([[g.map(P().
createColors(y).bold)],f],y)}function u(B,y){const g=(x="")=>(0,E.stripVTControlCharacters)(x).length,f=B.flat(),v=(f[0]??[]).map((x,T)=>Math.max(...f.map(k=>g(k[T])))),A=x=>{const T=x.map((k,W)=>{const G=" ".repeat((v[W]??0)-g(k));return W===0?k+G:G+k});return y?`\u2502 ${T.join(" \u2502 ")} \u2502`:T.join("  ").trimEnd()};if(!y)return f.map(A).join(`
`);const j=(x,T,k)=>x+v.map(W=>"\u2500".repeat(W+2)).join(T)+k,V=B.map(x=>x.map(A).join(`
`)).join(`
${j("\u251C","\u253C","\u2524")}
`);return[j("\u250C","\u252C","\u2510"),V,j("\u2514","\u2534","\u2518")].join(`
`)}})};
