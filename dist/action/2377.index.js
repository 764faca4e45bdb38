export const id=2377,ids=[2377],modules={57336:(V=>{let L=process||{},c=L.argv||[],j=L.env||{},P=!(j.NO_COLOR||c.includes("--no-color"))&&(!!j.FORCE_COLOR||c.includes("--color")||L.platform==="win32"||(L.stdout||{}).isTTY&&j.TERM!=="dumb"||!!j.CI),O=(B,d,v=B)=>p=>{let m=""+p,h=m.indexOf(d,B.length);return~h?B+x(m,d,v,h)+d:B+m+d},x=(B,d,v,p)=>{let m="",h=0;do m+=B.substring(h,p)+v,h=p+d.length,p=B.indexOf(d,h);while(~p);return m+B.substring(h)},F=(B=P)=>{let d=B?O:()=>String;return{isColorSupported:B,
reset:d("\x1B[0m","\x1B[0m"),bold:d("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:d("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:d("\x1B[3m","\x1B[23m"),underline:d("\x1B[4m","\x1B[24m"),inverse:d("\x1B[7m","\x1B[27m"),hidden:d("\x1B[8m","\x1B[28m"),strikethrough:d("\x1B[9m","\x1B[29m"),black:d("\x1B[30m","\x1B[39m"),red:d("\x1B[31m","\x1B[39m"),green:d("\x1B[32m","\x1B[39m"),yellow:d("\x1B[33m","\x1B[39m"),blue:d("\x1B[34m","\x1B[39m"),magenta:d("\x1B[35m","\x1B[39m"),cyan:d("\x1B[36m","\x1B[39m"),
white:d("\x1B[37m","\x1B[39m"),gray:d("\x1B[90m","\x1B[39m"),bgBlack:d("\x1B[40m","\x1B[49m"),bgRed:d("\x1B[41m","\x1B[49m"),bgGreen:d("\x1B[42m","\x1B[49m"),bgYellow:d("\x1B[43m","\x1B[49m"),bgBlue:d("\x1B[44m","\x1B[49m"),bgMagenta:d("\x1B[45m","\x1B[49m"),bgCyan:d("\x1B[46m","\x1B[49m"),bgWhite:d("\x1B[47m","\x1B[49m"),blackBright:d("\x1B[90m","\x1B[39m"),redBright:d("\x1B[91m","\x1B[39m"),greenBright:d("\x1B[92m","\x1B[39m"),yellowBright:d("\x1B[93m","\x1B[39m"),blueBright:d("\x1B[94m","\x1B[39\
m"),magentaBright:d("\x1B[95m","\x1B[39m"),cyanBright:d("\x1B[96m","\x1B[39m"),whiteBright:d("\x1B[97m","\x1B[39m"),bgBlackBright:d("\x1B[100m","\x1B[49m"),bgRedBright:d("\x1B[101m","\x1B[49m"),bgGreenBright:d("\x1B[102m","\x1B[49m"),bgYellowBright:d("\x1B[103m","\x1B[49m"),bgBlueBright:d("\x1B[104m","\x1B[49m"),bgMagentaBright:d("\x1B[105m","\x1B[49m"),bgCyanBright:d("\x1B[106m","\x1B[49m"),bgWhiteBright:d("\x1B[107m","\x1B[49m")}};V.exports=F(),V.exports.createColors=F}),52377:((V,L,c)=>{c.r(L),
c.d(L,{judgeCommand:()=>ye});var j=c(73024),P=c(76760),O=c(33838),x=c(36069),F=c(19043),B=c(30595),d=c(44404),v=c(57336),p=c.n(v),m=c(40697),h=c(91924),E=c(7874),C=c(66965),b=c(2969),Y=c(84354),y=c(34524),T=c(94648),S=c(84444);const N=10,K=30,q={degraded:"red",unjudged:"yellow","no-baseline":"cyan",warning:"yellow",ok:"green"},Jt={error:"red",warning:"yellow",note:"cyan"};function Zt(t,{terminal:n,howToAccept:e}){const s=p().createColors(n),{title:a,reason:o}=(0,Y.gD)(t),r=t.name===h.Ib?"":` in ${(0,d.
BP)(t.name)}`,i=(0,b.Ax)(t.baseline?.commit),l=(0,Y.$$)(t),u=(0,E.cZ)(t.findings,t.patch),g=[(0,S.$)((0,b.jq)((0,b.jv)(t),{withTrend:n}),n),t.baseline&&s.dim(`Baseline: ${i?`${i}, `:""}${(0,b.HP)(t)}`),l&&`${s.green("Better:")} ${(0,d.BP)(l)}.`,...sn(t,u)];return[[`${s.bold(s[q[t.status]](a))}${r}: ${(0,d.BP)(o)}`],t.current?g:[],en(t,n),...u.map(f=>qt((0,C.Rb)(f,t),n)),tn(t,n),nn(t),Ot("Fixed",t.fixed_tests),Ot("Already failing at the baseline (inherited)",(0,y.bY)(t)),t.recommendations,t.status===
"degraded"?[e]:[],t.notices.map(f=>`${s.cyan("note:")} ${(0,d.BP)(f)}`)].map(f=>f.filter(Boolean).join(`
`)).filter(Boolean).join(`

`)}function qt(t,n=!1){const e=p().createColors(n),s=t.project===void 0?"":` in ${(0,d.BP)(t.project,100)}`,a=`${t.level} ${t.rule}${s}${(0,Y.Um)(t)}:`,{items:o,more:r}=(0,y.K7)(t,N),i=t.rules.length>1&&`(also ${t.rules.slice(1).join(", ")})`,l=[t.message,t.effect,i].filter(Boolean).join(" ");return[`${e[t.inherited?"dim":Jt[t.level]](a)} ${(0,d.BP)(l)}`,...o.flatMap(u=>_t(u,t)),...tt(r,"  "),`  ${(0,d.BP)(t.advice)}`]}function Pe(t){const{items:n}=listingOf(t,N),s=[0,1,2].flatMap(o=>n.flatMap(({
shown:r})=>r[o]??[])).map(o=>{const r=o.message?.replace(/\.$/,"")??"";return isOnlySentence(o,t)?logLine(r,500):logLine(t.tests.length>0?o.label:`${_(o)} ${r}`,120)}),a=s.length>0?`: ${someOf(s,t.evidence_count)}`:"";return logLine(`${t.project===void 0?"":`In ${t.project}: `}${t.message.replace(/\.$/,"")}${a}.`)}function _t({shown:t,count:n,shared:e},s){const a=(o,r,i)=>{const l=(0,y.ME)(r,s),u=`${i}- ${o}${r.message?`: ${(0,d.BP)(r.message,s.tests.length>0?300:500)}`:""}`;return l?[u,`${i}  ${l}`]:
[u]};return t[0]&&(0,y.yZ)(t[0],s)?[`  - ${(0,d.BP)(t[0].message??"",1e3)}`]:e?[...a(`${(0,m.hS)(n,"test")} fail alike`,e,"  "),...t.flatMap(o=>a(_(o),o,"    ")),...tt(n-t.length,"    ")]:t.flatMap(o=>a(_(o),o,"  "))}function _(t){const{label:n,file:e}=t,[s,a]=[(0,d.BP)((0,d.EU)(n)),(0,y.Dx)(t)];return!e||!a?s:n===e?`${s}:${a}`:`${s} (${n.startsWith(e)?"line ":`${(0,d.BP)(e,200)}:`}${a})`}function tn(t,n){const e=(0,C.Ki)(t);if(!e)return[];const s=p().createColors(n),a=e.toRead.slice(0,K).map(({
state:o,name:r,file:i,line:l,reason:u=""})=>{const g=_({label:r,file:i,line:l});return`  - ${s.yellow(o)} ${g}: ${(0,d.BP)(u,300)}`});return[s.bold(e.summary),...a,...tt(e.toRead.length-K,"  ")]}function nn(t){const n=(0,C.Bp)(t);return n?[n,...ut(t.failing_before??[],e=>(0,d.BP)((0,d.EU)(e)))]:[]}function en(t,n){const{head:e,moved:s,unmoved:a}=(0,T.J)(t);return[s.length>0?(0,S.$)([e,...s.map(({cells:o})=>o)],n):"",a.length>0?`${(0,T.y)(a)}.`:""]}function sn({patch:t,current:n,changes:e=[]},s){
const a=t?.unmeasured&&`the coverage report leaves out ${(0,m.yU)(t.unmeasured.map(l=>(0,d.BP)(l,200)))}`;if(!t?.total)return a?[`Changed lines: not measured, as ${a}`]:[];const o=new Set(s.flatMap(({evidence:l})=>l.filter(({message:u})=>u==="not covered").map(({file:u})=>u))),r=t.uncovered.filter(({file:l})=>!o.has(l)&&!e.some(u=>u.file===l&&u.state==="not-run")).map(({file:l,ranges:u})=>{const g=u.map(([f,w])=>(0,y.Dx)({line:f,end_line:w})).join(", ");return`not covered: ${(0,d.BP)(l,200)}:${(0,d.
BP)(g,100)}`}),i=`${(0,m.zD)(t.covered)} of ${(0,m.hS)(t.total,"line")}`;return[`Changed lines: ${(0,b.XD)(n?.patch_coverage??null)} covered (${i})${a?`; ${a}`:""}`,...ut(r)]}function Ot(t,n){return n.length===0?[]:[`${t}:`,...ut(n,e=>(0,d.BP)((0,d.EU)(e)))]}function ut(t,n=e=>e){return[...t.slice(0,N).map(e=>`  - ${n(e)}`),...tt(t.length-N,"  ")]}function tt(t,n){return t>0?[`${n}- and ${(0,m.zD)(t)} more`]:[]}var nt=c(70156),on=c(57804),et=c(43574),Bt=c(44877);async function an(t,n,e){const{work:s,
against:a,notices:o,base:r}=await rn(t,n,e),i=await(0,nt.no)(s,a,e),{verdict:l}=i;return{...i,base:r,verdict:{...l,notices:[...new Set([...l.notices,...o])]}}}async function rn(t,n,e){const s=(0,Bt.Mw)(n);if(!e||t.plan.steps.length===0)return{work:t,against:s,notices:[]};const[{withMeasuredBase:a},{confirmFailures:o,confirmSlowness:r}]=await Promise.all([Promise.all([c.e(791),c.e(7216),c.e(3552),c.e(4566),c.e(9309)]).then(c.bind(c,79309)),c.e(58).then(c.bind(c,30058))]),{against:i,unproven:l,notices:u,
base:g}=await a(t,s,e),{projects:f}=await(0,Bt.Ay)(t,i),w={...t,measurement:await o(t,f,e)},M=cn(await r(w,f,e),l);return{work:{...t,measurement:M},against:i,notices:u,base:g}}function cn(t,n){return n.size===0?t:(0,on.wk)(t,e=>e.outcome==="failed"&&n.has((0,et.ec)(e))?{...e,unproven:n.get((0,et.ec)(e))}:e)}var ln=c(80168),dn=c(80251),Pt=c(60480),un=c(38321),mt=c(91740);const mn=3;class fn{api;start;#t=[];constructor(n,e){this.api=n,this.start=e}async nearest(n){const e=new Map;for(let s=1;s<=mn;s++){
const a={...this.api.repo,sha:this.start,per_page:mt.md,page:s},{data:o}=await(this.#t[s]??=this.api.rest.repos.listCommits(a));for(const i of o)e.set(i.sha,i.parents.map(({sha:l})=>l));const r=o.find(({sha:i})=>n.has(i))?.sha;if(r)return{commit:r,distance:hn(this.start,r,e)};if(o.length<mt.md)return null}}}function hn(t,n,e){const s=new Map([[t,0]]);for(const[a,o]of s)for(const r of e.get(a)??[])s.has(r)||s.set(r,o+1);return s.get(n)??e.size}async function pn(t,n){const{data:e}=await t.rest.git.
getCommit({...t.repo,commit_sha:n});return e.parents.map(({sha:s})=>s)}async function st(t,n,e){const{data:s}=await t.rest.repos.compareCommitsWithBasehead({...t.repo,basehead:`${n}...${e}`});return{mergeBase:s.merge_base_commit.sha,commits:s.commits.map(({sha:a})=>a)}}async function gn(t,n,e){try{const s={...t.repo,path:e,ref:n,mediaType:{format:"raw"}};return await t.download(a=>t.rest.repos.getContent({...s,request:a}),{read:un.buffer})}catch(s){if(s instanceof mt.Mk)return null;throw s}}var W=c(
49664),Mt=c(54852),A=c(30160);const bn=10;async function $n(t,n){const e=n.kind==="pull"&&(0,W.oB)(n);if(!n.number||n.kind==="pull"&&t.run.attempt===1)return e;try{return(0,W.oB)(await(0,W.Oz)(t.api,n.number))}catch(s){return(0,A.me)(t,ht(s)),e}}async function yn(t,n){const{branch:e,commit:s,since:a,degraded:o}=n;if(a!==s)try{const[r]=await ft(t,e,[s]);if(r||!o||!a)return r?.number;const i=(await st(t.api,a,s)).commits.filter(l=>l!==s);return(await ft(t,e,i))[0]?.number}catch(r){o&&(0,A.me)(t,ht(
r));return}}async function vn(t,n,{since:e,base:s}){const a=[];try{const o=e===s?[]:(await st(t.api,e,s)).commits,r=await ft(t,n.base.branch,o),i=n.kind==="queue"?await xn(t,n,e):[];for(const l of[...r,...i]){const u=await(0,Mt.qL)(t,l);u||(0,A.me)(t,`#${l.number} was accepted, but its verdict is gone, so its errors count here.`),a.push(...u?.findings.filter(g=>g.accepted||g.level==="error")??[])}}catch(o){(0,A.me)(t,ht(o))}return o=>wn(o,a)}function wn(t,n){const e=n.filter(({rule:o,project:r})=>o===
t.rule&&r===t.project),s=new Set(e.flatMap(Pt.YD)),a=({evidence:o,evidence_count:r})=>o.length<r;return(0,Pt.YD)(t).every(o=>s.has(o))||e.some(o=>a(o)&&t.evidence_count<=o.evidence_count)}async function ft({api:t},n,e){const s=new Map;for(const a of e.slice(-bn))for(const o of await(0,W.aN)(t,a,n))s.set(o.number,o);return[...s.values()].filter(W.oB)}async function xn({api:t,sha:n},e,s){const{commits:a}=await st(t,s,n),o=(await(0,W.kL)(t,e.base.branch)).filter(({number:r,commit:i})=>r!==e.number&&
a.includes(i));return(await Promise.all(o.map(({number:r})=>(0,W.Oz)(t,r)))).filter(W.oB)}function ht(t){return`The label ${W.KE} could not be looked up, which needs "pull-requests: read": ${(0,x.bD)(t)}`}var pt=c(79907),G=c(4972),ot=c(66363);const On={series:{checkpoints:[],marks:[]},baseline:void 0,historyUnavailable:!1};class Et{step;checkout;stores;constructor(n,e,s){this.step=n,this.checkout=e,this.stores=s}async ofPush(n,e){const s=n&&{...(0,pt.N9)((0,ot.Lf)(n,e),(0,G.xc)(this.step,e)),historyUnavailable:n.
outcome==="unavailable"};return{...await this.#t(s??On,n,e,this.checkout.commit),baselineDistance:0}}async ofBase(n,e,s){return this.#t(await this.#n(n,e,s),n,e,s)}async#t(n,e,s,a){const{defaultBranch:o}=this.step,r=e?.history.marks.some(l=>l.kind==="reset"&&(0,h.Vb)(l)===s);if(n.baseline||n.historyUnavailable||r||e?.track.branch===o)return n;const i=await this.#n(await this.stores.read({branch:o}),s,a);return i.baselineDistance===null?n:i.baseline||i.historyUnavailable?i:n}async#n(n,e,s){const a=(0,ot.
Lf)(n,e),[o,r]=await this.#e((0,pt.qr)(a),s);return{...(0,pt.hR)(a,o,r),historyUnavailable:n.outcome==="unavailable"}}async#e(n,e){const s=i=>n.findLast(l=>l.commit===i);if(s(e)||n.length===0)return[s(e),0];const a=new Set(n.map(i=>i.commit)),o=await this.checkout.ancestorsOf(e).nearest(a).catch(()=>{});if(o)return[s(o.commit),o.distance];if(o===null)return[s(void 0),null];const r=await this.checkout.time()??1/0;return[n.findLast(i=>(0,h.nR)(i)<=r),null]}}var Tt=c(47480),gt=c(13400),Bn=c(35986);
const Pn=15;class jt{step;#t=new Map;#n=new Map;constructor(n){this.step=n}get commit(){return this.step.head??this.step.sha}async time(){const{root:n,head:e}=this.step;return e===void 0?void 0:(await(0,gt.kN)(n,e)).time}async baseOf(n){const{root:e,head:s,sha:a,api:o,eventName:r}=this.step;try{const i=s?(await(0,gt.kN)(e,s)).parents:await pn(o,a);if((i[1]===n.head.commit||this.commit===a&&r==="pull_request")&&i[0]&&this.commit!==n.head.commit)return{commit:i[0]};if(this.commit===a&&r==="pull_re\
quest_target")throw new x.P_("This pull_request_target run has the base checked out, so its reports say nothing of the pull request. Run on pull_request, and post with the command comment in a workflow_run workflow.");return{commit:(await st(o,n.base.commit,n.head.commit)).mergeBase}}catch(i){if(i instanceof x.P_)throw i;return{commit:n.base.commit,doubt:(0,x.bD)(i)}}}ancestorsOf(n){return(0,Tt.O)(this.#n,n,()=>new fn(this.step.api,n))}async revisionOf({commit:n,doubt:e}){if(e)throw new Error(`t\
he base commit is not known for sure (${e}).`);return await this.fetch(n),n}filesAt(n){return async e=>{try{return await(0,Bn.nl)(await this.fetch(n),n,e)}catch{const s=async a=>{const o=(0,j.statSync)((0,P.join)(this.step.root,a),{throwIfNoEntry:!1});return o?.isDirectory()?new Uint8Array:o||e.length===1?gn(this.step.api,n,a):null};return Promise.all(e.map(s))}}}fetch(n){const{root:e,head:s,remote:a,deadlines:o}=this.step;return(0,Tt.O)(this.#t,n,async()=>{if(!s)throw new Error("there is no git\
 checkout. Run actions/checkout before this step.");return await o.within(r=>(0,gt.iH)(e,n,a,r),{seconds:Pn}),e})}}var St=c(80243),Mn=c(70319),bt=c(21815),En=c(18963),Tn=c(14006),jn=c.n(Tn),Dt=c(87642),at=c(42814);const Sn=8;async function Dn(t,n){const{artifacts:e}=t;if(!e)throw new x.P_("The input reports-artifact cannot work on this server. Download the reports in an earlier step.");const s=await e.list().catch(i=>((0,A.me)(t,`This run's artifacts could not be listed: ${(0,x.bD)(i)}.`),[])),a=async i=>{
const l=(0,P.join)(t.temp,"shards",i.name);try{return await e.download(i,l),{name:i.name,folder:l}}catch(u){return(0,A.me)(t,`The artifact ${i.name} could not be downloaded: ${(0,x.bD)(u)}.`),{name:i.name}}},o=Cn(s,n);o.length===0&&(0,A.me)(t,`No artifact of this run matches ${n}.`);const r=[];for(;o.length>0;)r.push(...await Promise.all(o.splice(0,Sn).map(a)));return r}function Cn(t,n){const e=jn()(n.replace(/[()[\]{}|!+^$]/g,"\\$&"),{dot:!0}),s=t.filter(({name:o})=>e(o)&&!(0,at.ti)(o)).sort((o,r)=>Number(
r.createdAt)-Number(o.createdAt)||r.id-o.id);return[...(0,Dt.$)(s,({name:o})=>o.replace(/[-_.]attempt[-_.]?\d+$/,"")).values()].flatMap(o=>o.slice(0,1))}function Ln(t,n,e){const s=t.inputs.expectedShards;if(!s)return{expected:n.length,found:n.filter(({folder:o})=>o).length};const a=[...(0,Dt.$)(e,([,{kind:o}])=>o)].map(([o,r])=>{const i=new Set(r.map(([{name:l}])=>l));return i.size<s&&(0,A.me)(t,`Reports of ${o} came only from ${[...i].join(", ")}.`),i.size});return{expected:s,found:a.length>0?Math.
min(...a):0}}var Ct=c(58408);async function Lt(t,{site:n,gate:e}){const{reportsArtifact:s,mayRun:a}=t.inputs;if(s)return Nn(t,{site:n,gate:e},s);const o=await(0,Mn.bJ)(n,e);if(!a)return{plan:o,measurement:await(0,bt.x)(n,o)};const r={output:process.stdout,lenient:!0};return{plan:o,measurement:await(0,Ct.g)(t,()=>(0,bt.x)(n,o,r))}}async function Nn(t,{site:n,gate:e},s){const{tests:a=["."],coverage:o=["."]}=t.inputs,r=await Dn(t,s),i={...e.request,purpose:"read",tests:a,coverage:o},l=await(0,En.y)(
n,{projects:e.config.projects},i),u=await(0,bt.x)(n,l,{readFrom:r.flatMap(({folder:f})=>f??[])}),g=r.flatMap(f=>u.sources.filter(({path:w,kind:M})=>M!=="lint"&&f.folder&&w.startsWith(f.folder+P.sep)).map(w=>[f,w]));return{plan:l,measurement:u,shards:Ln(t,r,g)}}var Nt=c(96555);const An=["schedule","workflow_dispatch"];function Rn(t){return t.event.kind==="branch"?Un(t,t.event):In(t,t.event)}async function Un(t,{branch:n,writes:e}){const[s,a]=[new jt(t),new Nt.x(t)],o=await(0,St.U)(t),r=await Lt(t,
o),i=n===void 0?void 0:await a.read({branch:n}),l=new Et(t,s,a),u=await At(t,{...o,...r,revision:s.commit},{standing:async U=>({...await l.ofPush(i,U),audit:An.includes(t.eventName)}),loadDetail:a.loadDetail,revisionOf:U=>U?.commit===void 0?void 0:s.revisionOf({commit:U.commit})}),g={...o,...r,assessment:u,stores:a,own:e?i:void 0},{status:f,baseline:w}=u.verdict,M={commit:s.commit,since:w?.commit,degraded:f==="degraded"},R=n&&await yn(t,{...M,branch:n});if(!R)return g;const k=`Pull request #${R}\
 was merged with the label ${W.KE}`,I=u.parts?.map(({checkpoint:U})=>U)??[];return{...g,assessment:(0,nt.Pm)(u),accepts:(0,G.D4)(t,u.checkpoint,I,k)}}async function In(t,n){const e=new jt(t),s=n.kind==="pull"?await e.baseOf(n):n.base,a=e.filesAt(s.commit),o=new Nt.x(t,a),[r,i,l,u]=await Promise.all([(0,St.U)(t,a),o.read({branch:n.base.branch}),n.writes?o.read({branch:n.head.branch,pull:{number:n.number,fork:n.head.fork}}):void 0,$n(t,n)]),g=await Lt(t,r),f=new Et(t,e,o),w=l?.history.checkpoints??
[],M=z=>`base-${s.commit}-${(0,at.tF)(z)}`,R=await Fn(w.filter(z=>z.id===M((0,h.Vb)(z))),o),k=await At(t,{...r,...g,revision:e.commit},{async standing(z){const Xt=await f.ofBase(i,z,s.commit),Be=w.filter(xt=>(0,h.Vb)(xt)===z&&xt.pullRequest&&(xt.run?.id??0)<=t.run.id);return{...Xt,origin:Xt.baseline,pushes:Be}},loadDetail:o.loadDetail,revisionOf:()=>e.revisionOf(s),base:s.doubt?void 0:{commit:s.commit,idOf:M,known:R}}),I={...r,...g,assessment:k,stores:o,own:l};if(u)return{...I,assessment:(0,nt.Pm)(
k)};const{status:U,baseline:Qt}=k.verdict;if(U!=="degraded"||!Qt?.commit)return I;const Oe=await vn(t,n,{since:Qt.commit,base:s.commit});return{...I,assessment:(0,nt.Pm)(k,Oe)}}async function Fn(t,{loadDetail:n}){const e=await(0,ln.XO)(t,n),s=({checkpoint:a,detail:o})=>!a.errors?.length&&!a.tests?.failed&&(o??a.projects??null)!==null;if(!(e.length===0||!e.every(s)))return new Map(e.map(a=>[(0,h.Vb)(a.checkpoint),a]))}async function At(t,n,e){const{name:s,responseCount:a,partial:o,checks:r,mayRun:i,
verify:l}=t.inputs,{measurement:u,gate:g}=n;if(u.unreadable&&!(await e.standing(s,g.config.settings)).baseline&&!(i&&e.base))throw new x.P_(u.unreadable);const f={...(0,G.xc)(t,s),responseCount:a,partial:o||void 0,checks:r&&{...u.checks,...r}},w={options:{output:process.stdout},say:R=>(0,O.pq)((0,d.BP)(R)),around:R=>(0,Ct.g)(t,R),budget:l?()=>({seconds:g.config.verify?.budget??dn.QG}):void 0};return an({...n,place:f,idOf:R=>(0,G.xc)(t,R).id},e,i?w:void 0)}var H=c(81322),$t=c(51455),Wn=c(73382),kn=c(
26300),Yn=c(68355),Kn=c(84414),Q=c(19239),zn=c(4657),Rt=c(48395),Vn=c(50632),X=c(93265),yt=c(64699),D=c(72345);const Gn=10,Hn=5,Ut=6;function Qn(t,n,e){const s=new Set(n.flatMap(i=>i.turns)),a=[...t.runs,...t.steps.filter(({checkpoint:i})=>i.partial&&s.has(i))],o=new Map(a.map(({checkpoint:i},l)=>[i,l])),r=new Set(n.map(i=>i.turns.find(({partial:l})=>!l)));return{points:a.map(i=>({...Wt(i,e),...r.has(i.checkpoint)&&{startsConversation:!0}})),trends:It(t).map((i,l)=>({id:Ft(i.measure,l),...Xn(i,t.
runs,e)})),conversations:n.map((i,l)=>Zn(i,l+1,a,o)).reverse()}}function It({courses:t}){return t.filter(({values:n})=>n.some(e=>e!==null))}function Ft(t,n){return X.sF.includes(t)?t.id:`metric-${n}`}function rt(t){return`line-${X.sF.includes(t)?X.sF.indexOf(t)%(Ut-1):Ut-1}`}function vt(t){const n=(0,yt.jP)(t),e=n.slice(0,Gn).map(({message:s,level:a,inherited:o,names:r,count:i})=>{const l=r.slice(0,Hn).map(u=>(0,d.TN)(u,200));return{message:`${(0,d.TN)(s,300)}${o?" (inherited)":""}`,tone:o?"inhe\
rited":a==="error"?"error":"warning",...l.length>0&&{names:i>l.length?[...l,`and ${(0,m.zD)(i-l.length)} more`]:l}}});return n.length>e.length?[...e,{message:`and ${n.length-e.length} more`,tone:"warning"}]:e}function Wt({checkpoint:t,findings:n,accept:e},s){const{responseCount:a,unjudged:o}=t,r=[...vt(n),...o?[{message:`Not judged: ${(0,d.TN)(o,300)}`,tone:"warning"}]:[]];return{time:(0,D.lY)(t),work:(0,D.LQ)(t)||void 0,commit:(0,b.Ax)(t.commit)?t.commit:void 0,place:[(0,d.TN)(t.branch??"",60),
t.pullRequest!==void 0&&`pull request ${t.pullRequest}`,a!==null&&!t.run&&`response ${a}`,t.partial&&"partial run",t.backfilled&&"measured later"].filter(Boolean).join(" \xB7 "),figures:(0,d.TN)((0,b.pU)(t.partial?{...t,coverage:null}:t,s.metrics),500),findings:r.length>0?r:void 0,accepted:e&&((0,d.TN)(e.reason??"")||"no reason given")}}function it(t){return t===null?null:Number(t.toPrecision(Math.abs(t)<1e3?5:12))}function kt({id:t},n){return n.flatMap((e,s)=>e?.findings.some(a=>(0,yt.fe)(a)&&a.
measure===t)?s:[])}function Xn(t,n,{threshold:e}){const{measure:s,values:a,peaks:o}=t,r=kt(s,n),i=(l,u)=>l===null||n[u]?.checkpoint.backfilled?null:it(Math.max(0,l-e));return{colour:rt(s),unit:s.unit.length===1?s.unit:"",leastRange:(0,b.HC)(s,(0,Rt.BR)(a.map(l=>Math.abs(l??0)))),values:a.map(it),peaks:o.map(it),floors:s.gate&&o.map(i),errors:r,falls:Jn(t,r)}}function Jn({measure:t,values:n},e){const s=o=>{const[r=null,i=null]=[n[o-1],n[o]];return r!==null&&i!==null&&(0,Rt.Or)((0,zn.ut)(t,r,i),0)},
a=e.filter((o,r)=>e[r-1]!==o-1&&s(o)).map(o=>{for(;s(o-1);)o--;return o});return[...new Set(a)]}function Zn({turns:t,responses:n,fellAt:e},s,a,o){const r=[...new Map(t.map(l=>[l.responseCount??0,l]))].sort(([l],[u])=>l-u),i=r.map(([,l])=>o.get(l)??0);return{title:`Conversation ${s} \xB7 ${t[0]?(0,D.lY)(t[0],"second"):""}`,outcome:e===null?`Held for ${(0,m.hS)(n,"response")}`:`Began to fall at response ${e} of ${n}`,fellAt:e,responses:r.map(([l])=>l),lines:X.Yo.map(l=>({colour:rt(l),values:r.map(
([,u])=>u.partial&&l!==Vn.s?null:it(l.valueOf(u))),errors:kt(l,i.map(u=>a[u]))})),points:i}}var $=c(41449);const Yt="The arrow keys read its points, and Enter opens one.";function qn(t,{threshold:n}){const e=It(t);return e.length>0&&(0,$.qy)`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${e.map(_n)}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${(0,m.hS)(n,"point")} of it</li>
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
    </section>`}function _n(t,n){const{measure:e,now:s,change:a,peak:o}=(0,D.Te)(t),r=a===null?"":(0,b.eO)(e,a),l=a===null||r===b.XG||e.better===null?"muted":a>0==(e.better==="higher")?"better":"worse",u=(0,d.TN)(e.label,60);return(0,$.qy)`<div class="figure ${rt(e)}">
    <div class="reading">
      <h3>${u}</h3>
      <p class="now">
        ${(0,b.vp)(e,s)}
        <span class="${l}" title="Since the checkpoint before">${r}</span>
      </p>
      <p class="muted best">
        ${o!==null&&`${(0,b.Mk)([e])} ${e.show(o)}${t.peakNote?`, ${t.peakNote}`:""}`}
      </p>
    </div>
    <div
      class="chart"
      id="${Ft(e,n)}"
      tabindex="0"
      role="application"
      aria-label="${u} over time. ${Yt}"
    ></div>
  </div>`}function te(t){return t>0&&(0,$.qy)`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          ${X.Yo.map(n=>(0,$.qy)`<li class="line ${rt(n)}">${n.label}</li>`)}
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
            aria-label="Quality against response count. ${Yt}"
          ></div>
        </article>
      </template>
    </section>`}const ne=(0,$.qy)`<aside id="details" tabindex="-1" aria-label="Checkpoint">
  <div class="controls">
    <button type="button" data-key="PageUp" aria-label="Previous finding">«</button>
    <button type="button" data-key="ArrowLeft" aria-label="Previous checkpoint">‹</button>
    <button type="button" data-key="ArrowRight" aria-label="Next checkpoint">›</button>
    <button type="button" data-key="PageDown" aria-label="Next finding">»</button>
    <button type="button" data-key="Escape">Close</button>
  </div>
  <div role="status"></div>
</aside>`;var ee=c(14869),se=c(51140);function oe(t){const n=a=>({name:a}),e=a=>se.k.show(a/1e3);return[{title:"Tests broken",items:t.broken.map(({test:a,commit:o,message:r})=>({name:a,note:r,brokenBy:o}))},{title:"Tests mended",items:t.mended.map(n)},{title:"Tests removed",items:t.removed.map(n)},{title:"Files that lost most coverage",items:t.coverage_lost.map(Kt)},{title:"Files that gained most coverage",items:t.coverage_gained.map(Kt)},{title:"Lint by rule",items:t.lint.map(({rule:a,before:o,
after:r})=>({name:a,note:`${(0,m.zD)(o)} \u2192 ${(0,m.zD)(r)}`}))},{title:"Slowest tests",items:t.slowest.map(({test:a,duration:o,before:r})=>({name:a,note:r===null?e(o):`${e(r)} \u2192 ${e(o)}`}))},{title:"Flakiest tests since then",items:t.flakiest.map(({test:a,runs:o})=>({name:a,note:(0,m.hS)(o,"time")}))}].filter(({items:a})=>a.length>0)}function ae({broken:t,mended:n,removed:e,added:s}){const a={broken:t.length,mended:n.length,removed:e.length,added:s};return`Tests: ${Object.entries(a).map(
([o,r])=>`${(0,m.zD)(r)} ${o}`).join(", ")}.`}function Kt({path:t,before:n,after:e}){const s=`${(0,b.XD)((0,et.pR)(e))} (${(0,m.zD)(e.covered)} of ${(0,m.zD)(e.total)})`;return{name:t,note:n.total===0?`new, ${s}`:`${(0,b.XD)((0,et.pR)(n))} \u2192 ${s}`}}const ct=10,zt=5,re=20;function ie({series:t,timeline:n,names:e},s){const{standing:a,findings:o}=(0,Q.YP)(n),r=(0,d.TN)((0,D.yY)(n,o));return(0,$.qy)`<header>
    <h1>${s}</h1>
    <p class="muted">
      ${a==="empty"?(0,d.TN)((0,D.VB)({names:e})):`${(0,D.OY)(t)}. Times are UTC.`}
    </p>
    <div class="standing ${a}">
      <strong>${D.CV[a]}</strong>
      ${r&&(0,$.qy)`<p>${r}</p>`} ${wt(vt(o))}
    </div>
  </header>`}function ce({repositoryUrl:t},n){const e=oe(n).map(({title:s,items:a})=>{const o=a.map(({name:r,note:i,brokenBy:l})=>(0,$.qy)`<li class="row">
          <code>${(0,d.TN)(r,300)}</code>
          <span class="muted"
            >${l&&(0,$.qy)`at ${J({commit:l},t)}${i&&": "}`}${(0,d.TN)(i??"",200)}</span
          >
        </li>`);return(0,$.qy)`<article class="card">
      <h3>${s}</h3>
      ${Vt(o,s,zt)}
    </article>`});return(0,$.qy)`<section id="since">
    <div class="heading">
      <h2>Since ${(0,D.lY)(n.from,"day")}</h2>
      <p class="muted">
        From ${J(n.from,t)||"the checkpoint of that day"}. ${ae(n)}
      </p>
    </div>
    ${n.notices.map(s=>(0,$.qy)`<p class="note">${(0,d.TN)(s)}</p>`)}
    <div class="cards">${e}</div>
  </section>`}function le({timeline:t,repositoryUrl:n}){const e=(0,Q.cV)(t),s=e.slice(0,re).map(({checkpoint:a,findings:o})=>(0,$.qy)`<li class="entry">
        <p>${(0,D.lY)(a)} ${J(a,n)}</p>
        ${wt(vt(o))}
      </li>`);return lt("Where things broke",s,e.length,zt)}function de({series:t}){const n=(0,Q.Dm)(t),e=n.slice(0,ct).map(({test:s,count:a,last:o})=>(0,$.qy)`<li class="row">
        <code>${(0,d.TN)(s,300)}</code>
        <span class="muted">${(0,m.hS)(a,"time")}, last on ${(0,D.lY)(o,"day")}</span>
      </li>`);return lt("Flakiest tests",e,n.length)}function ue({series:t,repositoryUrl:n}){const e=(0,Q.D4)(t).map(({accept:s,checkpoint:a})=>(0,$.qy)`<li class="entry">
        <p>${(0,D.lY)(s)} ${J(a??{},n)}</p>
        <p class="note accept">${(0,d.TN)(s.reason??"")||"No reason given"}</p>
      </li>`);return lt("Accepted drops",e,e.length)}function me({timeline:{runs:t},settings:n,repositoryUrl:e}){const s=t.slice(-ct).reverse().map(a=>{const{time:o,place:r,figures:i,findings:l=[],accepted:u}=Wt(a,n),g=new Set(a.findings.filter(yt.fe).map(({rule:f})=>f));return(0,$.qy)`<li>
        <details>
          <summary>
            <span>${o} ${J(a.checkpoint,e)}</span>
            <span class="worse">${(0,d.TN)([...g].join(", "),100)}</span>
            <span class="muted figures">${i}</span>
          </summary>
          <p class="muted">${r}</p>
          ${l.length>0?wt(l):(0,$.qy)`<p>No findings.</p>`}
          ${u&&(0,$.qy)`<p class="note accept">Accepted: ${u}</p>`}
        </details>
      </li>`});return lt("Latest checkpoints",s,t.length)}function J(t,n){const[e,s]=[(0,b.Ax)(t.commit),(0,ee.B)(n,t.commit)];return e?(0,$.qy)`${(0,D.LQ)(t)}${s?(0,$.qy)`<a class="commit" href="${s}">${e}</a>`:(0,$.qy)`<code>${e}</code>`}`:(0,D.LQ)(t)}function wt(t){return t.map(({message:n,tone:e,names:s=[]})=>(0,$.qy)`<div class="note ${e}">${n}${s.map(a=>(0,$.qy)`<code>${a}</code>`)}</div>`)}function lt(t,n,e,s=ct){return n.length>0&&(0,$.qy)`<section>
      <div class="heading">
        <h2>${t}</h2>
        ${e>n.length&&(0,$.qy)`<p class="muted">${n.length} of ${(0,m.zD)(e)}</p>`}
      </div>
      <div class="card">${Vt(n,t,s)}</div>
    </section>`}function Vt(t,n,e=ct){const s=t.slice(e);return(0,$.qy)`<ul class="list" aria-label="${n}">
      ${t.slice(0,e)}
    </ul>
    ${s.length>0&&(0,$.qy)`<details class="more">
        <summary>${(0,m.zD)(s.length)} more</summary>
        <ul class="list">
          ${s}
        </ul>
      </details>`}`}const fe="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";function he(t,n,e,s={}){const{repositoryUrl:a,since:o,responseCounts:r}=s,i=(0,D.f_)(t),l=`Quality trend${i===null?"":` of ${(0,d.TN)(i,100)}`}`,u=(0,Q.hf)(t,n),g=(0,Kn.i)(t.checkpoints,n,r),f={...Qn(u,g,n),commitsUrl:a&&`${a}/commit/`},w={series:t,timeline:u,settings:n,...s};return(0,$.qy)`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${fe}" />
        <link rel="icon" href="data:," />
        <title>${l}</title>
        ${new $.Ed(`<style>${e.style}</style>`)}
      </head>
      <body>
        <main>
          ${[ie(w,l),qn(u,n),le(w),o&&ce(w,o),te(g.length),de(w),ue(w),me(w)]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${ne} ${(0,$.p4)("data",f)}
        ${new $.Ed(`<script type="module">${e.script}<\/script>`)}
      </body>
    </html>`.source}const dt=t=>(0,j.readFileSync)(t,"utf8"),Z=t=>dt(t).replace(/^import .*\n|^export /gm,"");function pe(){return{style:[dt(c.ab+"uPlot.min.css"),dt(c.ab+"page.css")].join(`
`),script:[dt(c.ab+"uPlot.iife.min.js"),Z(c.ab+"dom.js"),Z(c.ab+"details.js"),Z(c.ab+"zoom.js"),Z(c.ab+"picking.js"),Z(c.ab+"charts.js")].join(`
`)}}var Gt=c(69622);async function ge(t,n){if(!t.artifacts)return;const{verdict:e,series:s,settings:a,sources:o}=n,r=(0,P.join)(t.temp,"report"),i=new Map([["verdict.json",Buffer.from(JSON.stringify(e))],["history.json",Buffer.from((0,kn.ph)(s))],["index.html",Buffer.from(he(s,a,pe(),{repositoryUrl:t.remote.url}))],["badge.svg",Buffer.from((0,Yn._)(s,a))]]);try{await(0,Gt.hV)(r,i);for(const{path:l}of o)await Ht((0,P.join)(r,"reports"),l,t);for(const l of await be(t))await Ht((0,P.join)(r,"upload"),
l,t);return await t.artifacts.upload((0,at.e6)(t.inputs.name),r)}catch(l){(0,A.me)(t,`The report artifact could not be uploaded: ${(0,x.bD)(l)}.`);return}}async function be(t){const n=t.inputs.upload.map(a=>a.replaceAll("\\","/")),e=n.filter(a=>a.startsWith("!")).map(a=>a.slice(1)),s=new Set;for(const a of n.filter(o=>!o.startsWith("!"))){const o=await(0,Wn.TI)(a,{cwd:t.cwd,absolute:!0,ignore:e});o.length===0&&(0,A.me)(t,`The upload pattern ${a} matches no file.`);for(const r of o)r.includes("/.\
git/")||s.add((0,P.resolve)(r))}return s}async function Ht(t,n,e){const s=(0,A.pS)(e,n).replace(/^(\.\.\/)+/,"").replace(/[":<>|*?\r\n]/g,"_");await(0,$t.mkdir)((0,P.dirname)((0,P.join)(t,s)),{recursive:!0}),await(0,$t.copyFile)(n,(0,P.join)(t,s),j.constants.COPYFILE_FICLONE)}async function $e({eventName:t,isPrivate:n,root:e}){const s=/\.github\/workflows\/[^/@]+/.exec(process.env.GITHUB_WORKFLOW_REF??"")?.[0];if(!s||n||t!=="push")return;const a=await(0,$t.readFile)((0,P.join)(e,s),"utf8").catch(
()=>"");if(!/^\s+schedule:\s+(#.*\s+)*- cron:/m.test(a))return;const o=`${s} has a schedule. After 60 days with no activity GitHub disables the whole workflow, for pushes and pull requests too. Move the schedule to a workflow of its own.`;(0,O.lm)((0,d.BP)(o),{file:s})}async function ye(t){const{inputs:n,event:e,run:s}=t,a=await(0,O.Os)("Measure, and read the history",()=>Rn(t)),{assessment:o,measurement:r,gate:i}=a,{settings:l}=i.config,u={...o.series,checkpoints:[...o.series.checkpoints,o.checkpoint]},
g=()=>({...o.verdict,notices:[...o.verdict.notices,...t.notices]}),f=r.sources.filter(({path:I})=>(0,j.existsSync)(I));for(const{path:I,format:U}of f)(0,O.pq)((0,d.BP)(`Read ${(0,A.pS)(t,I)} (${U})`));n.command==="record"&&await(0,O.Os)("Save the history",()=>ve(t,a));const w=await(0,O.Os)("Upload the report",()=>ge(t,{verdict:g(),series:u,settings:l,sources:f})),M=g(),R=e.kind==="branch"?"dispatch":"label",k=(0,B.w)(M,{...(0,H.hP)(t,s.id,w),accept:R});if((0,O.pq)(Zt(M,{terminal:!1})),(0,H.fz)(M),
await $e(t),await(0,H.Sy)(k),await(0,H.OU)(t,M,u.checkpoints.length),e.kind==="pull"&&e.open){const I={pull_request:e.number,checkpoints:u.checkpoints.length,verdict:M};await(0,O.Os)("Upload the verdict",()=>xe(t,I));const U=n.comment&&await(0,H.Gy)(t,{pull:e.number,name:n.name,run:s,markdown:k});U&&(e.head.fork?O.lm:O.$e)((0,d.BP)(U))}if(r.unreadable)throw new x.P_(r.unreadable);if(n.failOnDegradation&&["degraded","unjudged"].includes(M.status))throw new x.P_(`The status is ${M.status}, and fai\
l-on-degradation is set. The summary says why.`)}async function ve(t,n){const{stores:e,own:s,assessment:a,accepts:o=[]}=n;if(!s){(0,O.pq)(`Nothing is stored for this ${t.eventName} run: it adds to no branch and no open pull request.`);return}const{id:r,attempt:i}=t.run,{name:l}=t.inputs;(0,ot.Lf)(s,l).checkpoints.some(({run:f})=>f?.id===r&&f.attempt===i)&&(0,A.me)(t,`This run had already recorded "${l}", and that is now replaced. Give each job of a matrix, and each step, a name of its own.`);const u=new Map;
for(const{checkpoint:f,encoded:w}of a.parts??[a]){const M=w?.bytes??e.detailOf(f);(!s.track.pull||w&&f.tests?.failed)&&M&&f.detail&&u.set(f.detail,M)}const g={history:{checkpoints:(0,G.xm)(a),marks:o},details:u};s.track.pull?await e.write({...s,details:new Map},(0,ot._f)(we(a.base),g)):await e.write(s,g)}function we(t){const n=new Map;return{history:{checkpoints:[...t?.values()??[]].map(({checkpoint:s,detail:a})=>{const o=a&&(0,F.uv)(a);return o&&n.set(o.key,o.bytes),{...s,detail:o?.key}}),marks:[]},
details:n}}async function xe(t,n){const e=(0,P.join)(t.temp,"shared");await(0,Gt.hV)(e,(0,Mt.tN)(n)),await t.artifacts?.upload((0,at.B2)(t.inputs.name),e).catch(s=>{(0,O.$e)((0,d.BP)(`The verdict could not be uploaded for a workflow_run workflow: ${(0,x.bD)(s)}.`))})}}),4972:((V,L,c)=>{c.d(L,{D4:()=>B,Fg:()=>d,xc:()=>x,xm:()=>F});var j=c(91924),P=c(87908),O=c(42814);function x({event:v,run:p,head:m,sha:h},E){return{id:`${v.kind==="pull"?`pull-${v.number}-${v.head.commit}`:`run-${p.id}`}-${(0,O.tF)(
E)}`,timestamp:new Date().toISOString(),name:E===j.Ib?void 0:E,branch:v.kind==="branch"?v.branch:void 0,commit:m??h,run:p,pullRequest:v.kind==="pull"?v.number:void 0}}function F({checkpoint:v,parts:p=[]}){return[v,...p.map(m=>m.checkpoint)]}function B(v,p,m,h){return(0,P.Xd)(p,m).map(E=>({...d(v,"accept",(0,j.Vb)(E)),checkpoint:E.id,reason:h}))}function d(v,p,m){const h=x(v,m);return{...h,id:`${p}-${h.id}`,kind:p}}}),84414:((V,L,c)=>{c.d(L,{i:()=>d});var j=c(87642),P=c(4657),O=c(48395),x=c(50632),
F=c(93265),B=c(64699);function d(p,m,h=new Map){let E=0,C=1/0;const b=p.filter(({responseCount:y})=>y!==null);return[...(0,j.$)(b,({conversation:y,responseCount:T})=>y!==void 0?y:((T??0)<=C&&E++,C=T??0,E))].filter(([,y])=>y.length>1).map(([y,T])=>({id:typeof y=="string"?y:null,turns:T,responses:Math.max(T.at(-1)?.responseCount??0,h.get(String(y))??0),fellAt:v(T,m)?.responseCount??null}))}function v(p,{warnThreshold:m}){const[h]=p,E=h?(0,B.Ys)(h):[],C=F.Yo.map(b=>({measure:b,best:0}));return p.find(
(b,Y)=>{if((0,B.KJ)((0,B.Ys)(b),E).length>0)return!0;if(b.partial)return!1;const y=h&&b.errors?.includes("test-broken")&&(0,O.Or)((0,P.vf)(x.s,h,b)??0,0),T=C.filter(S=>{const{measure:N}=S,K=N.valueOf(b);return S.best=Math.max(S.best,K??0),N===x.s&&b.errors||S.best-(K??1/0)<=m?!1:p.slice(0,Y).some(q=>!q.partial&&(0,O.Or)((0,P.vf)(N,q,b)??0,m))});return y===!0||T.length>0})}}),84444:((V,L,c)=>{c.d(L,{$:()=>B});var j=c(57975),P=c.n(j),O=c(57336),x=c.n(O),F=c(44404);function B(v,p){const[m=[],...h]=v.
map(E=>E.map(C=>(0,F.BP)(C,80)));return d([[m.map(x().createColors(p).bold)],h],p)}function d(v,p){const m=(y="")=>(0,j.stripVTControlCharacters)(y).length,h=v.flat(),E=(h[0]??[]).map((y,T)=>Math.max(...h.map(S=>m(S[T])))),C=y=>{const T=y.map((S,N)=>{const K=" ".repeat((E[N]??0)-m(S));return N===0?S+K:K+S});return p?`\u2502 ${T.join(" \u2502 ")} \u2502`:T.join("  ").trimEnd()};if(!p)return h.map(C).join(`
`);const b=(y,T,S)=>y+E.map(N=>"\u2500".repeat(N+2)).join(T)+S,Y=v.map(y=>y.map(C).join(`
`)).join(`
${b("\u251C","\u253C","\u2524")}
`);return[b("\u250C","\u252C","\u2510"),Y,b("\u2514","\u2534","\u2518")].join(`
`)}})};
