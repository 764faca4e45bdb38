export const id=2377,ids=[2377],modules={57336:(V=>{let L=process||{},c=L.argv||[],D=L.env||{},P=!(D.NO_COLOR||c.includes("--no-color"))&&(!!D.FORCE_COLOR||c.includes("--color")||L.platform==="win32"||(L.stdout||{}).isTTY&&D.TERM!=="dumb"||!!D.CI),O=(B,d,$=B)=>p=>{let m=""+p,h=m.indexOf(d,B.length);return~h?B+w(m,d,$,h)+d:B+m+d},w=(B,d,$,p)=>{let m="",h=0;do m+=B.substring(h,p)+$,h=p+d.length,p=B.indexOf(d,h);while(~p);return m+B.substring(h)},F=(B=P)=>{let d=B?O:()=>String;return{isColorSupported:B,
reset:d("\x1B[0m","\x1B[0m"),bold:d("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:d("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:d("\x1B[3m","\x1B[23m"),underline:d("\x1B[4m","\x1B[24m"),inverse:d("\x1B[7m","\x1B[27m"),hidden:d("\x1B[8m","\x1B[28m"),strikethrough:d("\x1B[9m","\x1B[29m"),black:d("\x1B[30m","\x1B[39m"),red:d("\x1B[31m","\x1B[39m"),green:d("\x1B[32m","\x1B[39m"),yellow:d("\x1B[33m","\x1B[39m"),blue:d("\x1B[34m","\x1B[39m"),magenta:d("\x1B[35m","\x1B[39m"),cyan:d("\x1B[36m","\x1B[39m"),
white:d("\x1B[37m","\x1B[39m"),gray:d("\x1B[90m","\x1B[39m"),bgBlack:d("\x1B[40m","\x1B[49m"),bgRed:d("\x1B[41m","\x1B[49m"),bgGreen:d("\x1B[42m","\x1B[49m"),bgYellow:d("\x1B[43m","\x1B[49m"),bgBlue:d("\x1B[44m","\x1B[49m"),bgMagenta:d("\x1B[45m","\x1B[49m"),bgCyan:d("\x1B[46m","\x1B[49m"),bgWhite:d("\x1B[47m","\x1B[49m"),blackBright:d("\x1B[90m","\x1B[39m"),redBright:d("\x1B[91m","\x1B[39m"),greenBright:d("\x1B[92m","\x1B[39m"),yellowBright:d("\x1B[93m","\x1B[39m"),blueBright:d("\x1B[94m","\x1B[39\
m"),magentaBright:d("\x1B[95m","\x1B[39m"),cyanBright:d("\x1B[96m","\x1B[39m"),whiteBright:d("\x1B[97m","\x1B[39m"),bgBlackBright:d("\x1B[100m","\x1B[49m"),bgRedBright:d("\x1B[101m","\x1B[49m"),bgGreenBright:d("\x1B[102m","\x1B[49m"),bgYellowBright:d("\x1B[103m","\x1B[49m"),bgBlueBright:d("\x1B[104m","\x1B[49m"),bgMagentaBright:d("\x1B[105m","\x1B[49m"),bgCyanBright:d("\x1B[106m","\x1B[49m"),bgWhiteBright:d("\x1B[107m","\x1B[49m")}};V.exports=F(),V.exports.createColors=F}),52377:((V,L,c)=>{c.r(L),
c.d(L,{judgeCommand:()=>pe});var D=c(73024),P=c(76760),O=c(33838),w=c(36069),F=c(19043),B=c(37617),d=c(44404),$=c(57336),p=c.n($),m=c(40697),h=c(91924),E=c(7874),y=c(2969),M=c(84354),U=c(34524),v=c(94648),T=c(84444);const S=10,W={degraded:"red",unjudged:"yellow","no-baseline":"cyan",warning:"yellow",ok:"green"},z={error:"red",warning:"yellow",note:"cyan"};function q(t,{terminal:n,howToAccept:e}){const s=p().createColors(n),{title:a,reason:o}=(0,M.gD)(t),r=t.name===h.Ib?"":` in ${(0,d.BP)(t.name)}`,
i=(0,y.Ax)(t.baseline?.commit),l=(0,M.$$)(t),u=(0,E.cZ)(t.findings,t.patch),b=[(0,T.$)((0,y.jq)((0,y.jv)(t)).map(f=>n?f:f.slice(0,-1)),n),t.baseline&&s.dim(`Baseline: ${i?`${i}, `:""}${(0,y.HP)(t)}`),l&&`${s.green("Better:")} ${(0,d.BP)(l)}.`,..._t(t,u)];return[[`${s.bold(s[W[t.status]](a))}${r}: ${(0,d.BP)(o)}`],t.current?b:[],qt(t,n),...u.map(f=>Jt(f,n)),xt("Fixed",t.fixed_tests),xt("Already failing at the baseline (inherited)",(0,U.bY)(t)),t.recommendations,t.status==="degraded"?[e]:[],t.notices.
map(f=>`${s.cyan("note:")} ${(0,d.BP)(f)}`)].map(f=>f.filter(Boolean).join(`
`)).filter(Boolean).join(`

`)}function Jt(t,n=!1){const e=p().createColors(n),s=t.project===void 0?"":` in ${(0,d.BP)(t.project,100)}`,a=`${t.level} ${t.rule}${s}${(0,M.Um)(t)}:`,{items:o,more:r}=(0,U.K7)(t,S),i=t.rules.length>1&&`(also ${t.rules.slice(1).join(", ")})`,l=[t.message,t.effect,i].filter(Boolean).join(" ");return[`${e[t.inherited?"dim":z[t.level]](a)} ${(0,d.BP)(l)}`,...o.flatMap(u=>Zt(u,t)),...dt(r,"  "),`  ${(0,d.BP)(t.advice)}`]}function we(t){const{items:n}=listingOf(t,S),s=[0,1,2].flatMap(o=>n.flatMap(({
shown:r})=>r[o]??[])).map(o=>{const r=o.message?.replace(/\.$/,"")??"";return isOnlySentence(o,t)?logLine(r,500):logLine(t.tests.length>0?o.label:`${lt(o)} ${r}`,120)}),a=s.length>0?`: ${someOf(s,t.evidence_count)}`:"";return logLine(`${t.project===void 0?"":`In ${t.project}: `}${t.message.replace(/\.$/,"")}${a}.`)}function Zt({shown:t,count:n,shared:e},s){const a=(o,r,i)=>{const l=(0,U.ME)(r,s),u=`${i}- ${o}${r.message?`: ${(0,d.BP)(r.message,s.tests.length>0?300:500)}`:""}`;return l?[u,`${i}  ${l}`]:
[u]};return t[0]&&(0,U.yZ)(t[0],s)?[`  - ${(0,d.BP)(t[0].message??"",1e3)}`]:e?[...a(`${(0,m.hS)(n,"test")} fail alike`,e,"  "),...t.flatMap(o=>a(lt(o),o,"    ")),...dt(n-t.length,"    ")]:t.flatMap(o=>a(lt(o),o,"  "))}function lt(t){const{label:n,file:e}=t,[s,a]=[(0,d.BP)((0,d.EU)(n)),(0,U.Dx)(t)];return!e||!a?s:n===e?`${s}:${a}`:`${s} (${n.startsWith(e)?"line ":`${(0,d.BP)(e,200)}:`}${a})`}function qt(t,n){const{head:e,moved:s,unmoved:a}=(0,v.J)(t);return[s.length>0?(0,T.$)([e,...s.map(({cells:o})=>o)],
n):"",a.length>0?`${(0,v.y)(a)}.`:""]}function _t({patch:t,current:n},e){const s=t?.unmeasured&&`the coverage report leaves out ${(0,m.yU)(t.unmeasured.map(i=>(0,d.BP)(i,200)))}`;if(!t?.total)return s?[`Changed lines: not measured, as ${s}`]:[];const a=new Set(e.flatMap(({evidence:i})=>i.filter(({message:l})=>l==="not covered").map(({file:l})=>l))),o=t.uncovered.filter(({file:i})=>!a.has(i)).map(({file:i,ranges:l})=>{const u=l.map(([b,f])=>(0,U.Dx)({line:b,end_line:f})).join(", ");return`not cov\
ered: ${(0,d.BP)(i,200)}:${(0,d.BP)(u,100)}`}),r=`${(0,m.zD)(t.covered)} of ${(0,m.hS)(t.total,"line")}`;return[`Changed lines: ${(0,y.XD)(n?.patch_coverage??null)} covered (${r})${s?`; ${s}`:""}`,...Ot(o)]}function xt(t,n){return n.length===0?[]:[`${t}:`,...Ot(n,e=>(0,d.BP)((0,d.EU)(e)))]}function Ot(t,n=e=>e){return[...t.slice(0,S).map(e=>`  - ${n(e)}`),...dt(t.length-S,"  ")]}function dt(t,n){return t>0?[`${n}- and ${(0,m.zD)(t)} more`]:[]}var _=c(70156),tn=c(57804),tt=c(43574),Bt=c(44877);async function nn(t,n,e){
const{work:s,against:a,notices:o,base:r}=await en(t,n,e),i=await(0,_.no)(s,a,e),{verdict:l}=i;return{...i,base:r,verdict:{...l,notices:[...new Set([...l.notices,...o])]}}}async function en(t,n,e){const s=(0,Bt.Mw)(n);if(!e||t.plan.steps.length===0)return{work:t,against:s,notices:[]};const[{withMeasuredBase:a},{confirmFailures:o}]=await Promise.all([Promise.all([c.e(791),c.e(7216),c.e(6749),c.e(1443),c.e(9309)]).then(c.bind(c,79309)),c.e(58).then(c.bind(c,30058))]),{against:r,unproven:i,notices:l,
base:u}=await a(t,s,e),{projects:b}=await(0,Bt.Ay)(t,r),f=sn(await o(t,b,e),i);return{work:{...t,measurement:f},against:r,notices:l,base:u}}function sn(t,n){return n.size===0?t:(0,tn.wk)(t,e=>e.outcome==="failed"&&n.has((0,tt.ec)(e))?{...e,unproven:n.get((0,tt.ec)(e))}:e)}var on=c(80168),an=c(80251),Pt=c(60480),rn=c(38321),ut=c(91740);const cn=3;class ln{api;start;#t=[];constructor(n,e){this.api=n,this.start=e}async nearest(n){const e=new Map;for(let s=1;s<=cn;s++){const a={...this.api.repo,sha:this.
start,per_page:ut.md,page:s},{data:o}=await(this.#t[s]??=this.api.rest.repos.listCommits(a));for(const i of o)e.set(i.sha,i.parents.map(({sha:l})=>l));const r=o.find(({sha:i})=>n.has(i))?.sha;if(r)return{commit:r,distance:dn(this.start,r,e)};if(o.length<ut.md)return null}}}function dn(t,n,e){const s=new Map([[t,0]]);for(const[a,o]of s)for(const r of e.get(a)??[])s.has(r)||s.set(r,o+1);return s.get(n)??e.size}async function un(t,n){const{data:e}=await t.rest.git.getCommit({...t.repo,commit_sha:n});
return e.parents.map(({sha:s})=>s)}async function nt(t,n,e){const{data:s}=await t.rest.repos.compareCommitsWithBasehead({...t.repo,basehead:`${n}...${e}`});return{mergeBase:s.merge_base_commit.sha,commits:s.commits.map(({sha:a})=>a)}}async function mn(t,n,e){try{const s={...t.repo,path:e,ref:n,mediaType:{format:"raw"}};return await t.download(a=>t.rest.repos.getContent({...s,request:a}),{read:rn.buffer})}catch(s){if(s instanceof ut.Mk)return null;throw s}}var k=c(49664),Mt=c(54852),N=c(42818);const fn=10;
async function hn(t,n){const e=n.kind==="pull"&&(0,k.oB)(n);if(!n.number||n.kind==="pull"&&t.run.attempt===1)return e;try{return(0,k.oB)(await(0,k.Oz)(t.api,n.number))}catch(s){return(0,N.me)(t,ft(s)),e}}async function pn(t,n){const{branch:e,commit:s,since:a,degraded:o}=n;if(a!==s)try{const[r]=await mt(t,e,[s]);if(r||!o||!a)return r?.number;const i=(await nt(t.api,a,s)).commits.filter(l=>l!==s);return(await mt(t,e,i))[0]?.number}catch(r){o&&(0,N.me)(t,ft(r));return}}async function gn(t,n,{since:e,
base:s}){const a=[];try{const o=e===s?[]:(await nt(t.api,e,s)).commits,r=await mt(t,n.base.branch,o),i=n.kind==="queue"?await $n(t,n,e):[];for(const l of[...r,...i]){const u=await(0,Mt.qL)(t,l);u||(0,N.me)(t,`#${l.number} was accepted, but its verdict is gone, so its errors count here.`),a.push(...u?.findings.filter(b=>b.accepted||b.level==="error")??[])}}catch(o){(0,N.me)(t,ft(o))}return o=>bn(o,a)}function bn(t,n){const e=n.filter(({rule:o,project:r})=>o===t.rule&&r===t.project),s=new Set(e.flatMap(
Pt.YD)),a=({evidence:o,evidence_count:r})=>o.length<r;return(0,Pt.YD)(t).every(o=>s.has(o))||e.some(o=>a(o)&&t.evidence_count<=o.evidence_count)}async function mt({api:t},n,e){const s=new Map;for(const a of e.slice(-fn))for(const o of await(0,k.aN)(t,a,n))s.set(o.number,o);return[...s.values()].filter(k.oB)}async function $n({api:t,sha:n},e,s){const{commits:a}=await nt(t,s,n),o=(await(0,k.kL)(t,e.base.branch)).filter(({number:r,commit:i})=>r!==e.number&&a.includes(i));return(await Promise.all(o.
map(({number:r})=>(0,k.Oz)(t,r)))).filter(k.oB)}function ft(t){return`The label ${k.KE} could not be looked up, which needs "pull-requests: read": ${(0,w.bD)(t)}`}var ht=c(79907),G=c(4972),et=c(66363);const yn={series:{checkpoints:[],marks:[]},baseline:void 0,historyUnavailable:!1};class Et{step;checkout;stores;constructor(n,e,s){this.step=n,this.checkout=e,this.stores=s}async ofPush(n,e){const s=n&&{...(0,ht.N9)((0,et.Lf)(n,e),(0,G.xc)(this.step,e)),historyUnavailable:n.outcome==="unavailable"};
return{...await this.#t(s??yn,n,e,this.checkout.commit),baselineDistance:0}}async ofBase(n,e,s){return this.#t(await this.#n(n,e,s),n,e,s)}async#t(n,e,s,a){const{defaultBranch:o}=this.step,r=e?.history.marks.some(l=>l.kind==="reset"&&(0,h.Vb)(l)===s);if(n.baseline||n.historyUnavailable||r||e?.track.branch===o)return n;const i=await this.#n(await this.stores.read({branch:o}),s,a);return i.baselineDistance===null?n:i.baseline||i.historyUnavailable?i:n}async#n(n,e,s){const a=(0,et.Lf)(n,e),[o,r]=await this.#e(
(0,ht.qr)(a),s);return{...(0,ht.hR)(a,o,r),historyUnavailable:n.outcome==="unavailable"}}async#e(n,e){const s=i=>n.findLast(l=>l.commit===i);if(s(e)||n.length===0)return[s(e),0];const a=new Set(n.map(i=>i.commit)),o=await this.checkout.ancestorsOf(e).nearest(a).catch(()=>{});if(o)return[s(o.commit),o.distance];if(o===null)return[s(void 0),null];const r=await this.checkout.time()??1/0;return[n.findLast(i=>(0,h.nR)(i)<=r),null]}}var Tt=c(47480),pt=c(13400),vn=c(35986);const wn=15;class jt{step;#t=new Map;#n=new Map;constructor(n){
this.step=n}get commit(){return this.step.head??this.step.sha}async time(){const{root:n,head:e}=this.step;return e===void 0?void 0:(await(0,pt.kN)(n,e)).time}async baseOf(n){const{root:e,head:s,sha:a,api:o,eventName:r}=this.step;try{const i=s?(await(0,pt.kN)(e,s)).parents:await un(o,a);if((i[1]===n.head.commit||this.commit===a&&r==="pull_request")&&i[0]&&this.commit!==n.head.commit)return{commit:i[0]};if(this.commit===a&&r==="pull_request_target")throw new w.P_("This pull_request_target run has \
the base checked out, so its reports say nothing of the pull request. Run on pull_request, and post with the command comment in a workflow_run workflow.");return{commit:(await nt(o,n.base.commit,n.head.commit)).mergeBase}}catch(i){if(i instanceof w.P_)throw i;return{commit:n.base.commit,doubt:(0,w.bD)(i)}}}ancestorsOf(n){return(0,Tt.O)(this.#n,n,()=>new ln(this.step.api,n))}async revisionOf({commit:n,doubt:e}){if(e)throw new Error(`the base commit is not known for sure (${e}).`);return await this.
fetch(n),n}filesAt(n){return async e=>{try{return await(0,vn.nl)(await this.fetch(n),n,e)}catch{const s=async a=>{const o=(0,D.statSync)((0,P.join)(this.step.root,a),{throwIfNoEntry:!1});return o?.isDirectory()?new Uint8Array:o||e.length===1?mn(this.step.api,n,a):null};return Promise.all(e.map(s))}}}fetch(n){const{root:e,head:s,remote:a,deadlines:o}=this.step;return(0,Tt.O)(this.#t,n,async()=>{if(!s)throw new Error("there is no git checkout. Run actions/checkout before this step.");return await o.
within(r=>(0,pt.iH)(e,n,a,r),{seconds:wn}),e})}}var Dt=c(80243),xn=c(70319),gt=c(21815),On=c(18963),Bn=c(14006),Pn=c.n(Bn),St=c(87642),st=c(42814);const Mn=8;async function En(t,n){const{artifacts:e}=t;if(!e)throw new w.P_("The input reports-artifact cannot work on this server. Download the reports in an earlier step.");const s=await e.list().catch(i=>((0,N.me)(t,`This run's artifacts could not be listed: ${(0,w.bD)(i)}.`),[])),a=async i=>{const l=(0,P.join)(t.temp,"shards",i.name);try{return await e.
download(i,l),{name:i.name,folder:l}}catch(u){return(0,N.me)(t,`The artifact ${i.name} could not be downloaded: ${(0,w.bD)(u)}.`),{name:i.name}}},o=Tn(s,n);o.length===0&&(0,N.me)(t,`No artifact of this run matches ${n}.`);const r=[];for(;o.length>0;)r.push(...await Promise.all(o.splice(0,Mn).map(a)));return r}function Tn(t,n){const e=Pn()(n.replace(/[()[\]{}|!+^$]/g,"\\$&"),{dot:!0}),s=t.filter(({name:o})=>e(o)&&!(0,st.ti)(o)).sort((o,r)=>Number(r.createdAt)-Number(o.createdAt)||r.id-o.id);return[
...(0,St.$)(s,({name:o})=>o.replace(/[-_.]attempt[-_.]?\d+$/,"")).values()].flatMap(o=>o.slice(0,1))}function jn(t,n,e){const s=t.inputs.expectedShards;if(!s)return{expected:n.length,found:n.filter(({folder:o})=>o).length};const a=[...(0,St.$)(e,([,{kind:o}])=>o)].map(([o,r])=>{const i=new Set(r.map(([{name:l}])=>l));return i.size<s&&(0,N.me)(t,`Reports of ${o} came only from ${[...i].join(", ")}.`),i.size});return{expected:s,found:a.length>0?Math.min(...a):0}}var Ct=c(58408);async function Lt(t,{
site:n,gate:e}){const{reportsArtifact:s,mayRun:a}=t.inputs;if(s)return Dn(t,{site:n,gate:e},s);const o=await(0,xn.bJ)(n,e);if(!a)return{plan:o,measurement:await(0,gt.x)(n,o)};const r={output:process.stdout,lenient:!0};return{plan:o,measurement:await(0,Ct.g)(t,()=>(0,gt.x)(n,o,r))}}async function Dn(t,{site:n,gate:e},s){const{tests:a=["."],coverage:o=["."]}=t.inputs,r=await En(t,s),i={...e.request,purpose:"read",tests:a,coverage:o},l=await(0,On.y)(n,{projects:e.config.projects},i),u=await(0,gt.x)(
n,l,{readFrom:r.flatMap(({folder:f})=>f??[])}),b=r.flatMap(f=>u.sources.filter(({path:x,kind:j})=>j!=="lint"&&f.folder&&x.startsWith(f.folder+P.sep)).map(x=>[f,x]));return{plan:l,measurement:u,shards:jn(t,r,b)}}var Nt=c(96555);const Sn=["schedule","workflow_dispatch"];function Cn(t){return t.event.kind==="branch"?Ln(t,t.event):Nn(t,t.event)}async function Ln(t,{branch:n,writes:e}){const[s,a]=[new jt(t),new Nt.x(t)],o=await(0,Dt.U)(t),r=await Lt(t,o),i=n===void 0?void 0:await a.read({branch:n}),l=new Et(
t,s,a),u=await At(t,{...o,...r,revision:s.commit},{standing:async R=>({...await l.ofPush(i,R),audit:Sn.includes(t.eventName)}),loadDetail:a.loadDetail,revisionOf:R=>R?.commit===void 0?void 0:s.revisionOf({commit:R.commit})}),b={...o,...r,assessment:u,stores:a,own:e?i:void 0},{status:f,baseline:x}=u.verdict,j={commit:s.commit,since:x?.commit,degraded:f==="degraded"},A=n&&await pn(t,{...j,branch:n});if(!A)return b;const Y=`Pull request #${A} was merged with the label ${k.KE}`,I=u.parts?.map(({checkpoint:R})=>R)??
[];return{...b,assessment:(0,_.Pm)(u),accepts:(0,G.D4)(t,u.checkpoint,I,Y)}}async function Nn(t,n){const e=new jt(t),s=n.kind==="pull"?await e.baseOf(n):n.base,a=e.filesAt(s.commit),o=new Nt.x(t,a),[r,i,l,u]=await Promise.all([(0,Dt.U)(t,a),o.read({branch:n.base.branch}),n.writes?o.read({branch:n.head.branch,pull:{number:n.number,fork:n.head.fork}}):void 0,hn(t,n)]),b=await Lt(t,r),f=new Et(t,e,o),x=l?.history.checkpoints??[],j=K=>`base-${s.commit}-${(0,st.tF)(K)}`,A=await An(x.filter(K=>K.id===
j((0,h.Vb)(K))),o),Y=await At(t,{...r,...b,revision:e.commit},{async standing(K){const Xt=await f.ofBase(i,K,s.commit),ve=x.filter(wt=>(0,h.Vb)(wt)===K&&wt.pullRequest&&(wt.run?.id??0)<=t.run.id);return{...Xt,origin:Xt.baseline,pushes:ve}},loadDetail:o.loadDetail,revisionOf:()=>e.revisionOf(s),base:s.doubt?void 0:{commit:s.commit,idOf:j,known:A}}),I={...r,...b,assessment:Y,stores:o,own:l};if(u)return{...I,assessment:(0,_.Pm)(Y)};const{status:R,baseline:Qt}=Y.verdict;if(R!=="degraded"||!Qt?.commit)
return I;const ye=await gn(t,n,{since:Qt.commit,base:s.commit});return{...I,assessment:(0,_.Pm)(Y,ye)}}async function An(t,{loadDetail:n}){const e=await(0,on.XO)(t,n),s=({checkpoint:a,detail:o})=>!a.errors?.length&&!a.tests?.failed&&(o??a.projects??null)!==null;if(!(e.length===0||!e.every(s)))return new Map(e.map(a=>[(0,h.Vb)(a.checkpoint),a]))}async function At(t,n,e){const{name:s,responseCount:a,partial:o,checks:r,mayRun:i,verify:l}=t.inputs,{measurement:u,gate:b}=n;if(u.unreadable&&!(await e.
standing(s,b.config.settings)).baseline&&!(i&&e.base))throw new w.P_(u.unreadable);const f={...(0,G.xc)(t,s),responseCount:a,partial:o||void 0,checks:r&&{...u.checks,...r}},x={options:{output:process.stdout},say:A=>(0,O.pq)((0,d.BP)(A)),around:A=>(0,Ct.g)(t,A),budget:l?()=>({seconds:b.config.verify?.budget??an.QG}):void 0};return nn({...n,place:f,idOf:A=>(0,G.xc)(t,A).id},e,i?x:void 0)}var H=c(81322),bt=c(51455),Rn=c(73382),Un=c(26300),In=c(68355),Fn=c(84414),Q=c(19239),Wn=c(4657),Rt=c(48395),kn=c(
50632),X=c(93265),$t=c(64699),C=c(72345);const Yn=10,zn=5,Ut=6;function Kn(t,n,e){const s=new Set(n.flatMap(i=>i.turns)),a=[...t.runs,...t.steps.filter(({checkpoint:i})=>i.partial&&s.has(i))],o=new Map(a.map(({checkpoint:i},l)=>[i,l])),r=new Set(n.map(i=>i.turns.find(({partial:l})=>!l)));return{points:a.map(i=>({...Wt(i,e),...r.has(i.checkpoint)&&{startsConversation:!0}})),trends:It(t).map((i,l)=>({id:Ft(i.measure,l),...Vn(i,t.runs,e)})),conversations:n.map((i,l)=>Hn(i,l+1,a,o)).reverse()}}function It({
courses:t}){return t.filter(({values:n})=>n.some(e=>e!==null))}function Ft(t,n){return X.sF.includes(t)?t.id:`metric-${n}`}function ot(t){return`line-${X.sF.includes(t)?X.sF.indexOf(t)%(Ut-1):Ut-1}`}function yt(t){const n=(0,$t.jP)(t),e=n.slice(0,Yn).map(({message:s,level:a,inherited:o,names:r,count:i})=>{const l=r.slice(0,zn).map(u=>(0,d.TN)(u,200));return{message:`${(0,d.TN)(s,300)}${o?" (inherited)":""}`,tone:o?"inherited":a==="error"?"error":"warning",...l.length>0&&{names:i>l.length?[...l,`\
and ${(0,m.zD)(i-l.length)} more`]:l}}});return n.length>e.length?[...e,{message:`and ${n.length-e.length} more`,tone:"warning"}]:e}function Wt({checkpoint:t,findings:n,accept:e},s){const{responseCount:a,unjudged:o}=t,r=[...yt(n),...o?[{message:`Not judged: ${(0,d.TN)(o,300)}`,tone:"warning"}]:[]];return{time:(0,C.lY)(t),work:(0,C.LQ)(t)||void 0,commit:(0,y.Ax)(t.commit)?t.commit:void 0,place:[(0,d.TN)(t.branch??"",60),t.pullRequest!==void 0&&`pull request ${t.pullRequest}`,a!==null&&!t.run&&`re\
sponse ${a}`,t.partial&&"partial run",t.backfilled&&"measured later"].filter(Boolean).join(" \xB7 "),figures:(0,d.TN)((0,y.pU)(t.partial?{...t,coverage:null}:t,s.metrics),500),findings:r.length>0?r:void 0,accepted:e&&((0,d.TN)(e.reason??"")||"no reason given")}}function at(t){return t===null?null:Number(t.toPrecision(Math.abs(t)<1e3?5:12))}function kt({id:t},n){return n.flatMap((e,s)=>e?.findings.some(a=>(0,$t.fe)(a)&&a.measure===t)?s:[])}function Vn(t,n,{threshold:e}){const{measure:s,values:a,peaks:o}=t,
r=kt(s,n),i=(l,u)=>l===null||n[u]?.checkpoint.backfilled?null:at(Math.max(0,l-e));return{colour:ot(s),unit:s.unit.length===1?s.unit:"",leastRange:(0,y.HC)(s,(0,Rt.BR)(a.map(l=>Math.abs(l??0)))),values:a.map(at),peaks:o.map(at),floors:s.gate&&o.map(i),errors:r,falls:Gn(t,r)}}function Gn({measure:t,values:n},e){const s=o=>{const[r=null,i=null]=[n[o-1],n[o]];return r!==null&&i!==null&&(0,Rt.Or)((0,Wn.ut)(t,r,i),0)},a=e.filter((o,r)=>e[r-1]!==o-1&&s(o)).map(o=>{for(;s(o-1);)o--;return o});return[...new Set(
a)]}function Hn({turns:t,responses:n,fellAt:e},s,a,o){const r=[...new Map(t.map(l=>[l.responseCount??0,l]))].sort(([l],[u])=>l-u),i=r.map(([,l])=>o.get(l)??0);return{title:`Conversation ${s} \xB7 ${t[0]?(0,C.lY)(t[0],"second"):""}`,outcome:e===null?`Held for ${(0,m.hS)(n,"response")}`:`Began to fall at response ${e} of ${n}`,fellAt:e,responses:r.map(([l])=>l),lines:X.Yo.map(l=>({colour:ot(l),values:r.map(([,u])=>u.partial&&l!==kn.s?null:at(l.valueOf(u))),errors:kt(l,i.map(u=>a[u]))})),points:i}}
var g=c(41449);const Yt="The arrow keys read its points, and Enter opens one.";function Qn(t,{threshold:n}){const e=It(t);return e.length>0&&(0,g.qy)`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${e.map(Xn)}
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
    </section>`}function Xn(t,n){const{measure:e,now:s,change:a,peak:o}=(0,C.Te)(t),r=a===null?"":(0,y.eO)(e,a),l=a===null||r===y.XG||e.better===null?"muted":a>0==(e.better==="higher")?"better":"worse",u=(0,d.TN)(e.label,60);return(0,g.qy)`<div class="figure ${ot(e)}">
    <div class="reading">
      <h3>${u}</h3>
      <p class="now">
        ${(0,y.vp)(e,s)}
        <span class="${l}" title="Since the checkpoint before">${r}</span>
      </p>
      <p class="muted best">
        ${o!==null&&`${(0,y.Mk)([e])} ${e.show(o)}${t.peakNote?`, ${t.peakNote}`:""}`}
      </p>
    </div>
    <div
      class="chart"
      id="${Ft(e,n)}"
      tabindex="0"
      role="application"
      aria-label="${u} over time. ${Yt}"
    ></div>
  </div>`}function Jn(t){return t>0&&(0,g.qy)`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          ${X.Yo.map(n=>(0,g.qy)`<li class="line ${ot(n)}">${n.label}</li>`)}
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
    </section>`}const Zn=(0,g.qy)`<aside id="details" tabindex="-1" aria-label="Checkpoint">
  <div class="controls">
    <button type="button" data-key="PageUp" aria-label="Previous finding">«</button>
    <button type="button" data-key="ArrowLeft" aria-label="Previous checkpoint">‹</button>
    <button type="button" data-key="ArrowRight" aria-label="Next checkpoint">›</button>
    <button type="button" data-key="PageDown" aria-label="Next finding">»</button>
    <button type="button" data-key="Escape">Close</button>
  </div>
  <div role="status"></div>
</aside>`;var qn=c(14869),_n=c(51140);function te(t){const n=a=>({name:a}),e=a=>_n.k.show(a/1e3);return[{title:"Tests broken",items:t.broken.map(({test:a,commit:o,message:r})=>({name:a,note:r,brokenBy:o}))},{title:"Tests mended",items:t.mended.map(n)},{title:"Tests removed",items:t.removed.map(n)},{title:"Files that lost most coverage",items:t.coverage_lost.map(zt)},{title:"Files that gained most coverage",items:t.coverage_gained.map(zt)},{title:"Lint by rule",items:t.lint.map(({rule:a,before:o,
after:r})=>({name:a,note:`${(0,m.zD)(o)} \u2192 ${(0,m.zD)(r)}`}))},{title:"Slowest tests",items:t.slowest.map(({test:a,duration:o,before:r})=>({name:a,note:r===null?e(o):`${e(r)} \u2192 ${e(o)}`}))},{title:"Flakiest tests since then",items:t.flakiest.map(({test:a,runs:o})=>({name:a,note:(0,m.hS)(o,"time")}))}].filter(({items:a})=>a.length>0)}function ne({broken:t,mended:n,removed:e,added:s}){const a={broken:t.length,mended:n.length,removed:e.length,added:s};return`Tests: ${Object.entries(a).map(
([o,r])=>`${(0,m.zD)(r)} ${o}`).join(", ")}.`}function zt({path:t,before:n,after:e}){const s=`${(0,y.XD)((0,tt.pR)(e))} (${(0,m.zD)(e.covered)} of ${(0,m.zD)(e.total)})`;return{name:t,note:n.total===0?`new, ${s}`:`${(0,y.XD)((0,tt.pR)(n))} \u2192 ${s}`}}const rt=10,Kt=5,ee=20;function se({series:t,timeline:n,names:e},s){const{standing:a,findings:o}=(0,Q.YP)(n),r=(0,d.TN)((0,C.yY)(n,o));return(0,g.qy)`<header>
    <h1>${s}</h1>
    <p class="muted">
      ${a==="empty"?(0,d.TN)((0,C.VB)({names:e})):`${(0,C.OY)(t)}. Times are UTC.`}
    </p>
    <div class="standing ${a}">
      <strong>${C.CV[a]}</strong>
      ${r&&(0,g.qy)`<p>${r}</p>`} ${vt(yt(o))}
    </div>
  </header>`}function oe({repositoryUrl:t},n){const e=te(n).map(({title:s,items:a})=>{const o=a.map(({name:r,note:i,brokenBy:l})=>(0,g.qy)`<li class="row">
          <code>${(0,d.TN)(r,300)}</code>
          <span class="muted"
            >${l&&(0,g.qy)`at ${J({commit:l},t)}${i&&": "}`}${(0,d.TN)(i??"",200)}</span
          >
        </li>`);return(0,g.qy)`<article class="card">
      <h3>${s}</h3>
      ${Vt(o,s,Kt)}
    </article>`});return(0,g.qy)`<section id="since">
    <div class="heading">
      <h2>Since ${(0,C.lY)(n.from,"day")}</h2>
      <p class="muted">
        From ${J(n.from,t)||"the checkpoint of that day"}. ${ne(n)}
      </p>
    </div>
    ${n.notices.map(s=>(0,g.qy)`<p class="note">${(0,d.TN)(s)}</p>`)}
    <div class="cards">${e}</div>
  </section>`}function ae({timeline:t,repositoryUrl:n}){const e=(0,Q.cV)(t),s=e.slice(0,ee).map(({checkpoint:a,findings:o})=>(0,g.qy)`<li class="entry">
        <p>${(0,C.lY)(a)} ${J(a,n)}</p>
        ${vt(yt(o))}
      </li>`);return it("Where things broke",s,e.length,Kt)}function re({series:t}){const n=(0,Q.Dm)(t),e=n.slice(0,rt).map(({test:s,count:a,last:o})=>(0,g.qy)`<li class="row">
        <code>${(0,d.TN)(s,300)}</code>
        <span class="muted">${(0,m.hS)(a,"time")}, last on ${(0,C.lY)(o,"day")}</span>
      </li>`);return it("Flakiest tests",e,n.length)}function ie({series:t,repositoryUrl:n}){const e=(0,Q.D4)(t).map(({accept:s,checkpoint:a})=>(0,g.qy)`<li class="entry">
        <p>${(0,C.lY)(s)} ${J(a??{},n)}</p>
        <p class="note accept">${(0,d.TN)(s.reason??"")||"No reason given"}</p>
      </li>`);return it("Accepted drops",e,e.length)}function ce({timeline:{runs:t},settings:n,repositoryUrl:e}){const s=t.slice(-rt).reverse().map(a=>{const{time:o,place:r,figures:i,findings:l=[],accepted:u}=Wt(a,n),b=new Set(a.findings.filter($t.fe).map(({rule:f})=>f));return(0,g.qy)`<li>
        <details>
          <summary>
            <span>${o} ${J(a.checkpoint,e)}</span>
            <span class="worse">${(0,d.TN)([...b].join(", "),100)}</span>
            <span class="muted figures">${i}</span>
          </summary>
          <p class="muted">${r}</p>
          ${l.length>0?vt(l):(0,g.qy)`<p>No findings.</p>`}
          ${u&&(0,g.qy)`<p class="note accept">Accepted: ${u}</p>`}
        </details>
      </li>`});return it("Latest checkpoints",s,t.length)}function J(t,n){const[e,s]=[(0,y.Ax)(t.commit),(0,qn.B)(n,t.commit)];return e?(0,g.qy)`${(0,C.LQ)(t)}${s?(0,g.qy)`<a class="commit" href="${s}">${e}</a>`:(0,g.qy)`<code>${e}</code>`}`:(0,C.LQ)(t)}function vt(t){return t.map(({message:n,tone:e,names:s=[]})=>(0,g.qy)`<div class="note ${e}">${n}${s.map(a=>(0,g.qy)`<code>${a}</code>`)}</div>`)}function it(t,n,e,s=rt){return n.length>0&&(0,g.qy)`<section>
      <div class="heading">
        <h2>${t}</h2>
        ${e>n.length&&(0,g.qy)`<p class="muted">${n.length} of ${(0,m.zD)(e)}</p>`}
      </div>
      <div class="card">${Vt(n,t,s)}</div>
    </section>`}function Vt(t,n,e=rt){const s=t.slice(e);return(0,g.qy)`<ul class="list" aria-label="${n}">
      ${t.slice(0,e)}
    </ul>
    ${s.length>0&&(0,g.qy)`<details class="more">
        <summary>${(0,m.zD)(s.length)} more</summary>
        <ul class="list">
          ${s}
        </ul>
      </details>`}`}const le="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";function de(t,n,e,s={}){const{repositoryUrl:a,since:o,responseCounts:r}=s,i=(0,C.f_)(t),l=`Quality trend${i===null?"":` of ${(0,d.TN)(i,100)}`}`,u=(0,Q.hf)(t,n),b=(0,Fn.i)(t.checkpoints,n,r),f={...Kn(u,b,n),commitsUrl:a&&`${a}/commit/`},x={series:t,timeline:u,settings:n,...s};return(0,g.qy)`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${le}" />
        <link rel="icon" href="data:," />
        <title>${l}</title>
        ${new g.Ed(`<style>${e.style}</style>`)}
      </head>
      <body>
        <main>
          ${[se(x,l),Qn(u,n),ae(x),o&&oe(x,o),Jn(b.length),re(x),ie(x),ce(x)]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${Zn} ${(0,g.p4)("data",f)}
        ${new g.Ed(`<script type="module">${e.script}<\/script>`)}
      </body>
    </html>`.source}const ct=t=>(0,D.readFileSync)(t,"utf8"),Z=t=>ct(t).replace(/^import .*\n|^export /gm,"");function ue(){return{style:[ct(c.ab+"uPlot.min.css"),ct(c.ab+"page.css")].join(`
`),script:[ct(c.ab+"uPlot.iife.min.js"),Z(c.ab+"dom.js"),Z(c.ab+"details.js"),Z(c.ab+"zoom.js"),Z(c.ab+"picking.js"),Z(c.ab+"charts.js")].join(`
`)}}var Gt=c(69622);async function me(t,n){if(!t.artifacts)return;const{verdict:e,series:s,settings:a,sources:o}=n,r=(0,P.join)(t.temp,"report"),i=new Map([["verdict.json",Buffer.from(JSON.stringify(e))],["history.json",Buffer.from((0,Un.ph)(s))],["index.html",Buffer.from(de(s,a,ue(),{repositoryUrl:t.remote.url}))],["badge.svg",Buffer.from((0,In._)(s,a))]]);try{await(0,Gt.hV)(r,i);for(const{path:l}of o)await Ht((0,P.join)(r,"reports"),l,t);for(const l of await fe(t))await Ht((0,P.join)(r,"upload"),
l,t);return await t.artifacts.upload((0,st.e6)(t.inputs.name),r)}catch(l){(0,N.me)(t,`The report artifact could not be uploaded: ${(0,w.bD)(l)}.`);return}}async function fe(t){const n=t.inputs.upload.map(a=>a.replaceAll("\\","/")),e=n.filter(a=>a.startsWith("!")).map(a=>a.slice(1)),s=new Set;for(const a of n.filter(o=>!o.startsWith("!"))){const o=await(0,Rn.TI)(a,{cwd:t.cwd,absolute:!0,ignore:e});o.length===0&&(0,N.me)(t,`The upload pattern ${a} matches no file.`);for(const r of o)r.includes("/.\
git/")||s.add((0,P.resolve)(r))}return s}async function Ht(t,n,e){const s=(0,N.pS)(e,n).replace(/^(\.\.\/)+/,"").replace(/[":<>|*?\r\n]/g,"_");await(0,bt.mkdir)((0,P.dirname)((0,P.join)(t,s)),{recursive:!0}),await(0,bt.copyFile)(n,(0,P.join)(t,s),D.constants.COPYFILE_FICLONE)}async function he({eventName:t,isPrivate:n,root:e}){const s=/\.github\/workflows\/[^/@]+/.exec(process.env.GITHUB_WORKFLOW_REF??"")?.[0];if(!s||n||t!=="push")return;const a=await(0,bt.readFile)((0,P.join)(e,s),"utf8").catch(
()=>"");if(!/^\s+schedule:\s+(#.*\s+)*- cron:/m.test(a))return;const o=`${s} has a schedule. After 60 days with no activity GitHub disables the whole workflow, for pushes and pull requests too. Move the schedule to a workflow of its own.`;(0,O.lm)((0,d.BP)(o),{file:s})}async function pe(t){const{inputs:n,event:e,run:s}=t,a=await(0,O.Os)("Measure, and read the history",()=>Cn(t)),{assessment:o,measurement:r,gate:i}=a,{settings:l}=i.config,u={...o.series,checkpoints:[...o.series.checkpoints,o.checkpoint]},
b=()=>({...o.verdict,notices:[...o.verdict.notices,...t.notices]}),f=r.sources.filter(({path:I})=>(0,D.existsSync)(I));for(const{path:I,format:R}of f)(0,O.pq)((0,d.BP)(`Read ${(0,N.pS)(t,I)} (${R})`));n.command==="record"&&await(0,O.Os)("Save the history",()=>ge(t,a));const x=await(0,O.Os)("Upload the report",()=>me(t,{verdict:b(),series:u,settings:l,sources:f})),j=b(),A=e.kind==="branch"?"dispatch":"label",Y=(0,B.w)(j,{...(0,H.hP)(t,s.id,x),accept:A});if((0,O.pq)(q(j,{terminal:!1})),(0,H.fz)(j),
await he(t),await(0,H.Sy)(Y),await(0,H.OU)(t,j,u.checkpoints.length),e.kind==="pull"&&e.open){const I={pull_request:e.number,checkpoints:u.checkpoints.length,verdict:j};await(0,O.Os)("Upload the verdict",()=>$e(t,I));const R=n.comment&&await(0,H.Gy)(t,{pull:e.number,name:n.name,run:s,markdown:Y});R&&(e.head.fork?O.lm:O.$e)((0,d.BP)(R))}if(r.unreadable)throw new w.P_(r.unreadable);if(n.failOnDegradation&&["degraded","unjudged"].includes(j.status))throw new w.P_(`The status is ${j.status}, and fai\
l-on-degradation is set. The summary says why.`)}async function ge(t,n){const{stores:e,own:s,assessment:a,accepts:o=[]}=n;if(!s){(0,O.pq)(`Nothing is stored for this ${t.eventName} run: it adds to no branch and no open pull request.`);return}const{id:r,attempt:i}=t.run,{name:l}=t.inputs;(0,et.Lf)(s,l).checkpoints.some(({run:f})=>f?.id===r&&f.attempt===i)&&(0,N.me)(t,`This run had already recorded "${l}", and that is now replaced. Give each job of a matrix, and each step, a name of its own.`);const u=new Map;
for(const{checkpoint:f,encoded:x}of a.parts??[a]){const j=x?.bytes??e.detailOf(f);(!s.track.pull||x&&f.tests?.failed)&&j&&f.detail&&u.set(f.detail,j)}const b={history:{checkpoints:(0,G.xm)(a),marks:o},details:u};s.track.pull?await e.write({...s,details:new Map},(0,et._f)(be(a.base),b)):await e.write(s,b)}function be(t){const n=new Map;return{history:{checkpoints:[...t?.values()??[]].map(({checkpoint:s,detail:a})=>{const o=a&&(0,F.uv)(a);return o&&n.set(o.key,o.bytes),{...s,detail:o?.key}}),marks:[]},
details:n}}async function $e(t,n){const e=(0,P.join)(t.temp,"shared");await(0,Gt.hV)(e,(0,Mt.tN)(n)),await t.artifacts?.upload((0,st.B2)(t.inputs.name),e).catch(s=>{(0,O.$e)((0,d.BP)(`The verdict could not be uploaded for a workflow_run workflow: ${(0,w.bD)(s)}.`))})}}),4972:((V,L,c)=>{c.d(L,{D4:()=>B,Fg:()=>d,xc:()=>w,xm:()=>F});var D=c(91924),P=c(87908),O=c(42814);function w({event:$,run:p,head:m,sha:h},E){return{id:`${$.kind==="pull"?`pull-${$.number}-${$.head.commit}`:`run-${p.id}`}-${(0,O.tF)(
E)}`,timestamp:new Date().toISOString(),name:E===D.Ib?void 0:E,branch:$.kind==="branch"?$.branch:void 0,commit:m??h,run:p,pullRequest:$.kind==="pull"?$.number:void 0}}function F({checkpoint:$,parts:p=[]}){return[$,...p.map(m=>m.checkpoint)]}function B($,p,m,h){return(0,P.Xd)(p,m).map(E=>({...d($,"accept",(0,D.Vb)(E)),checkpoint:E.id,reason:h}))}function d($,p,m){const h=w($,m);return{...h,id:`${p}-${h.id}`,kind:p}}}),84414:((V,L,c)=>{c.d(L,{i:()=>d});var D=c(87642),P=c(4657),O=c(48395),w=c(50632),
F=c(93265),B=c(64699);function d(p,m,h=new Map){let E=0,y=1/0;const M=p.filter(({responseCount:v})=>v!==null);return[...(0,D.$)(M,({conversation:v,responseCount:T})=>v!==void 0?v:((T??0)<=y&&E++,y=T??0,E))].filter(([,v])=>v.length>1).map(([v,T])=>({id:typeof v=="string"?v:null,turns:T,responses:Math.max(T.at(-1)?.responseCount??0,h.get(String(v))??0),fellAt:$(T,m)?.responseCount??null}))}function $(p,{warnThreshold:m}){const[h]=p,E=h?(0,B.Ys)(h):[],y=F.Yo.map(M=>({measure:M,best:0}));return p.find(
(M,U)=>{if((0,B.KJ)((0,B.Ys)(M),E).length>0)return!0;if(M.partial)return!1;const v=h&&M.errors?.includes("test-broken")&&(0,O.Or)((0,P.vf)(w.s,h,M)??0,0),T=y.filter(S=>{const{measure:W}=S,z=W.valueOf(M);return S.best=Math.max(S.best,z??0),W===w.s&&M.errors||S.best-(z??1/0)<=m?!1:p.slice(0,U).some(q=>!q.partial&&(0,O.Or)((0,P.vf)(W,q,M)??0,m))});return v===!0||T.length>0})}}),84444:((V,L,c)=>{c.d(L,{$:()=>B});var D=c(57975),P=c.n(D),O=c(57336),w=c.n(O),F=c(44404);function B($,p){const[m=[],...h]=$.
map(E=>E.map(y=>(0,F.BP)(y,80)));return d([[m.map(w().createColors(p).bold)],h],p)}function d($,p){const m=(v="")=>(0,D.stripVTControlCharacters)(v).length,h=$.flat(),E=(h[0]??[]).map((v,T)=>Math.max(...h.map(S=>m(S[T])))),y=v=>{const T=v.map((S,W)=>{const z=" ".repeat((E[W]??0)-m(S));return W===0?S+z:z+S});return p?`\u2502 ${T.join(" \u2502 ")} \u2502`:T.join("  ").trimEnd()};if(!p)return h.map(y).join(`
`);const M=(v,T,S)=>v+E.map(W=>"\u2500".repeat(W+2)).join(T)+S,U=$.map(v=>v.map(y).join(`
`)).join(`
${M("\u251C","\u253C","\u2524")}
`);return[M("\u250C","\u252C","\u2510"),U,M("\u2514","\u2534","\u2518")].join(`
`)}})};
