export const id=2377,ids=[2377],modules={57336:(_=>{let I=process||{},i=I.argv||[],S=I.env||{},A=!(S.NO_COLOR||i.includes("--no-color"))&&(!!S.FORCE_COLOR||i.includes("--color")||I.platform==="win32"||(I.stdout||{}).isTTY&&S.TERM!=="dumb"||!!S.CI),C=(L,d,M=L)=>E=>{let m=""+E,y=m.indexOf(d,L.length);return~y?L+j(m,d,M,y)+d:L+m+d},j=(L,d,M,E)=>{let m="",y=0;do m+=L.substring(y,E)+M,y=E+d.length,E=L.indexOf(d,y);while(~E);return m+L.substring(y)},z=(L=A)=>{let d=L?C:()=>String;return{isColorSupported:L,
reset:d("\x1B[0m","\x1B[0m"),bold:d("\x1B[1m","\x1B[22m","\x1B[22m\x1B[1m"),dim:d("\x1B[2m","\x1B[22m","\x1B[22m\x1B[2m"),italic:d("\x1B[3m","\x1B[23m"),underline:d("\x1B[4m","\x1B[24m"),inverse:d("\x1B[7m","\x1B[27m"),hidden:d("\x1B[8m","\x1B[28m"),strikethrough:d("\x1B[9m","\x1B[29m"),black:d("\x1B[30m","\x1B[39m"),red:d("\x1B[31m","\x1B[39m"),green:d("\x1B[32m","\x1B[39m"),yellow:d("\x1B[33m","\x1B[39m"),blue:d("\x1B[34m","\x1B[39m"),magenta:d("\x1B[35m","\x1B[39m"),cyan:d("\x1B[36m","\x1B[39m"),
white:d("\x1B[37m","\x1B[39m"),gray:d("\x1B[90m","\x1B[39m"),bgBlack:d("\x1B[40m","\x1B[49m"),bgRed:d("\x1B[41m","\x1B[49m"),bgGreen:d("\x1B[42m","\x1B[49m"),bgYellow:d("\x1B[43m","\x1B[49m"),bgBlue:d("\x1B[44m","\x1B[49m"),bgMagenta:d("\x1B[45m","\x1B[49m"),bgCyan:d("\x1B[46m","\x1B[49m"),bgWhite:d("\x1B[47m","\x1B[49m"),blackBright:d("\x1B[90m","\x1B[39m"),redBright:d("\x1B[91m","\x1B[39m"),greenBright:d("\x1B[92m","\x1B[39m"),yellowBright:d("\x1B[93m","\x1B[39m"),blueBright:d("\x1B[94m","\x1B[39\
m"),magentaBright:d("\x1B[95m","\x1B[39m"),cyanBright:d("\x1B[96m","\x1B[39m"),whiteBright:d("\x1B[97m","\x1B[39m"),bgBlackBright:d("\x1B[100m","\x1B[49m"),bgRedBright:d("\x1B[101m","\x1B[49m"),bgGreenBright:d("\x1B[102m","\x1B[49m"),bgYellowBright:d("\x1B[103m","\x1B[49m"),bgBlueBright:d("\x1B[104m","\x1B[49m"),bgMagentaBright:d("\x1B[105m","\x1B[49m"),bgCyanBright:d("\x1B[106m","\x1B[49m"),bgWhiteBright:d("\x1B[107m","\x1B[49m")}};_.exports=z(),_.exports.createColors=z}),52377:((_,I,i)=>{i.r(I),
i.d(I,{judgeCommand:()=>Ee});var S=i(73024),A=i(76760),C=i(33838),j=i(36069),z=i(19043),L=i(30595),d=i(44404),M=i(57336),E=i.n(M),m=i(40697),y=i(91924),w=i(7874),g=i(66965),f=i(2969),b=i(84354),p=i(34524),O=i(94648),B=i(84444);const T=10,N=30,x={degraded:"red",unjudged:"yellow","no-baseline":"cyan",warning:"yellow",ok:"green"},P={error:"red",warning:"yellow",note:"cyan"};function J(t,{terminal:n,howToAccept:e}){const s=E().createColors(n),{title:a,reason:o}=(0,b.gD)(t),r=t.name===y.Ib?"":` in ${(0,d.
BP)(t.name)}`,c=(0,f.Ax)(t.baseline?.commit),l=(0,b.$$)(t),u=(0,w.cZ)(t.findings,t.patch),v=[(0,B.$)((0,f.jq)((0,f.jv)(t),{withTrend:n}),n),t.baseline&&s.dim(`Baseline: ${c?`${c}, `:""}${(0,f.HP)(t)}`),l&&`${s.green("Better:")} ${(0,d.BP)(l)}.`,...wt(t,u)];return[[`${s.bold(s[x[t.status]](a))}${r}: ${(0,d.BP)(o)}`],t.current?v:[],lt(t,n),...u.map(h=>F((0,g.Rb)(h,t),n)),q(t,n),ct(t),et("Fixed",t.fixed_tests),et("Already failing at the baseline (inherited)",(0,p.bY)(t)),t.recommendations,t.status===
"degraded"?[e]:[],t.notices.map(h=>`${s.cyan("note:")} ${(0,d.BP)(h)}`)].map(h=>h.filter(Boolean).join(`
`)).filter(Boolean).join(`

`)}function F(t,n=!1){const e=E().createColors(n),s=t.project===void 0?"":` in ${(0,d.BP)(t.project,100)}`,a=`${t.level} ${t.rule}${s}${(0,b.Um)(t)}:`,{items:o,more:r}=(0,p.K7)(t,T),c=t.rules.length>1&&`(also ${t.rules.slice(1).join(", ")})`,l=[t.message,t.effect,c].filter(Boolean).join(" ");return[`${e[t.inherited?"dim":P[t.level]](a)} ${(0,d.BP)(l)}`,...o.flatMap(u=>X(u,t)),...W(r,"  "),`  ${(0,d.BP)(t.advice)}`]}function V(t){const{items:n}=listingOf(t,T),s=[0,1,2].flatMap(o=>n.flatMap(({shown:r})=>r[o]??
[])).map(o=>{const r=o.message?.replace(/\.$/,"")??"";return isOnlySentence(o,t)?logLine(r,500):logLine(t.tests.length>0?o.label:`${Z(o)} ${r}`,120)}),a=s.length>0?`: ${someOf(s,t.evidence_count)}`:"";return logLine(`${t.project===void 0?"":`In ${t.project}: `}${t.message.replace(/\.$/,"")}${a}.`)}function X({shown:t,count:n,shared:e},s){const a=(o,r,c)=>{const l=(0,p.ME)(r,s),u=`${c}- ${o}${r.message?`: ${(0,d.BP)(r.message,s.tests.length>0?300:500)}`:""}`;return l?[u,`${c}  ${l}`]:[u]};return t[0]&&
(0,p.yZ)(t[0],s)?[`  - ${(0,d.BP)(t[0].message??"",1e3)}`]:e?[...a(`${(0,m.hS)(n,"test")} fail alike`,e,"  "),...t.flatMap(o=>a(Z(o),o,"    ")),...W(n-t.length,"    ")]:t.flatMap(o=>a(Z(o),o,"  "))}function Z(t){const{label:n,file:e}=t,[s,a]=[(0,d.BP)((0,d.EU)(n)),(0,p.Dx)(t)];return!e||!a?s:n===e?`${s}:${a}`:`${s} (${n.startsWith(e)?"line ":`${(0,d.BP)(e,200)}:`}${a})`}function q(t,n){const e=(0,g.Ki)(t);if(!e)return[];const s=E().createColors(n),a=e.toRead.slice(0,N).map(({state:o,name:r,file:c,
line:l,reason:u=""})=>{const v=Z({label:r,file:c,line:l});return`  - ${s.yellow(o)} ${v}: ${(0,d.BP)(u,300)}`});return[s.bold(e.summary),...a,...W(e.toRead.length-N,"  ")]}function ct(t){const n=(0,g.Bp)(t);return n?[n,...nt(t.failing_before??[],e=>(0,d.BP)((0,d.EU)(e)))]:[]}function lt(t,n){const{head:e,moved:s,unmoved:a}=(0,O.J)(t);return[s.length>0?(0,B.$)([e,...s.map(({cells:o})=>o)],n):"",a.length>0?`${(0,O.y)(a)}.`:""]}function wt({patch:t,current:n,changes:e=[]},s){const a=t?.unmeasured&&
`the coverage report leaves out ${(0,m.yU)(t.unmeasured.map(l=>(0,d.BP)(l,200)))}`;if(!t?.total)return a?[`Changed lines: not measured, as ${a}`]:[];const o=new Set(s.flatMap(({evidence:l})=>l.filter(({message:u})=>u==="not covered").map(({file:u})=>u))),r=t.uncovered.filter(({file:l})=>!o.has(l)&&!e.some(u=>u.file===l&&u.state==="not-run")).map(({file:l,ranges:u})=>{const v=u.map(([h,D])=>(0,p.Dx)({line:h,end_line:D})).join(", ");return`not covered: ${(0,d.BP)(l,200)}:${(0,d.BP)(v,100)}`}),c=`${(0,m.
zD)(t.covered)} of ${(0,m.hS)(t.total,"line")}`;return[`Changed lines: ${(0,f.XD)(n?.patch_coverage??null)} covered (${c})${a?`; ${a}`:""}`,...nt(r)]}function et(t,n){return n.length===0?[]:[`${t}:`,...nt(n,e=>(0,d.BP)((0,d.EU)(e)))]}function nt(t,n=e=>e){return[...t.slice(0,T).map(e=>`  - ${n(e)}`),...W(t.length-T,"  ")]}function W(t,n){return t>0?[`${n}- and ${(0,m.zD)(t)} more`]:[]}var dt=i(70156),rn=i(57804),ut=i(43574),At=i(44877);async function cn(t,n,e){const{work:s,against:a,notices:o,base:r}=await ln(
t,n,e),c=await(0,dt.no)(s,a,e),{verdict:l}=c;return{...c,base:r,verdict:{...l,notices:[...new Set([...l.notices,...o])]}}}async function ln(t,n,e){const s=(0,At.Mw)(n);if(!e||t.plan.steps.length===0)return{work:t,against:s,notices:[]};const[{withMeasuredBase:a},{confirmFailures:o,confirmSlowness:r}]=await Promise.all([Promise.all([i.e(791),i.e(7216),i.e(3552),i.e(4566),i.e(9309)]).then(i.bind(i,79309)),i.e(58).then(i.bind(i,30058))]),{against:c,unproven:l,notices:u,base:v}=await a(t,s,e),{projects:h}=await(0,At.
Ay)(t,c),D={...t,measurement:await o(t,h,e)},R=dn(await r(D,h,e),l);return{work:{...t,measurement:R},against:c,notices:u,base:v}}function dn(t,n){return n.size===0?t:(0,rn.wk)(t,e=>e.outcome==="failed"&&n.has((0,ut.ec)(e))?{...e,unproven:n.get((0,ut.ec)(e))}:e)}var un=i(80168),mn=i(80251),Lt=i(60480),fn=i(38321),Ot=i(91740);const hn=3;class pn{api;start;#t=[];constructor(n,e){this.api=n,this.start=e}async nearest(n){const e=new Map;for(let s=1;s<=hn;s++){const a={...this.api.repo,sha:this.start,
per_page:Ot.md,page:s},{data:o}=await(this.#t[s]??=this.api.rest.repos.listCommits(a));for(const c of o)e.set(c.sha,c.parents.map(({sha:l})=>l));const r=o.find(({sha:c})=>n.has(c))?.sha;if(r)return{commit:r,distance:gn(this.start,r,e)};if(o.length<Ot.md)return null}}}function gn(t,n,e){const s=new Map([[t,0]]);for(const[a,o]of s)for(const r of e.get(a)??[])s.has(r)||s.set(r,o+1);return s.get(n)??e.size}async function bn(t,n){const{data:e}=await t.rest.git.getCommit({...t.repo,commit_sha:n});return e.
parents.map(({sha:s})=>s)}async function mt(t,n,e){const{data:s}=await t.rest.repos.compareCommitsWithBasehead({...t.repo,basehead:`${n}...${e}`});return{mergeBase:s.merge_base_commit.sha,commits:s.commits.map(({sha:a})=>a)}}async function $n(t,n,e){try{const s={...t.repo,path:e,ref:n,mediaType:{format:"raw"}};return await t.download(a=>t.rest.repos.getContent({...s,request:a}),{read:fn.buffer})}catch(s){if(s instanceof Ot.Mk)return null;throw s}}var H=i(49664),Rt=i(54852),K=i(30160);const vn=10;
async function yn(t,n){const e=n.kind==="pull"&&(0,H.oB)(n);if(!n.number||n.kind==="pull"&&t.run.attempt===1)return e;try{return(0,H.oB)(await(0,H.Oz)(t.api,n.number))}catch(s){return(0,K.me)(t,Et(s)),e}}async function wn(t,n){const{branch:e,commit:s,since:a,degraded:o}=n;if(a!==s)try{const[r]=await xt(t,e,[s]);if(r||!o||!a)return r?.number;const c=(await mt(t.api,a,s)).commits.filter(l=>l!==s);return(await xt(t,e,c))[0]?.number}catch(r){o&&(0,K.me)(t,Et(r));return}}async function On(t,n,{since:e,
base:s}){const a=[];try{const o=e===s?[]:(await mt(t.api,e,s)).commits,r=await xt(t,n.base.branch,o),c=n.kind==="queue"?await En(t,n,e):[];for(const l of[...r,...c]){const u=await(0,Rt.qL)(t,l);u||(0,K.me)(t,`#${l.number} was accepted, but its verdict is gone, so its errors count here.`),a.push(...u?.findings.filter(v=>v.accepted||v.level==="error")??[])}}catch(o){(0,K.me)(t,Et(o))}return o=>xn(o,a)}function xn(t,n){const e=n.filter(({rule:o,project:r})=>o===t.rule&&r===t.project),s=new Set(e.flatMap(
Lt.YD)),a=({evidence:o,evidence_count:r})=>o.length<r;return(0,Lt.YD)(t).every(o=>s.has(o))||e.some(o=>a(o)&&t.evidence_count<=o.evidence_count)}async function xt({api:t},n,e){const s=new Map;for(const a of e.slice(-vn))for(const o of await(0,H.aN)(t,a,n))s.set(o.number,o);return[...s.values()].filter(H.oB)}async function En({api:t,sha:n},e,s){const{commits:a}=await mt(t,s,n),o=(await(0,H.kL)(t,e.base.branch)).filter(({number:r,commit:c})=>r!==e.number&&a.includes(c));return(await Promise.all(o.
map(({number:r})=>(0,H.Oz)(t,r)))).filter(H.oB)}function Et(t){return`The label ${H.KE} could not be looked up, which needs "pull-requests: read": ${(0,j.bD)(t)}`}var Pt=i(79907),st=i(4972),ft=i(66363);const Pn={series:{checkpoints:[],marks:[]},baseline:void 0,historyUnavailable:!1};class Nt{step;checkout;stores;constructor(n,e,s){this.step=n,this.checkout=e,this.stores=s}async ofPush(n,e){const s=n&&{...(0,Pt.N9)((0,ft.Lf)(n,e),(0,st.xc)(this.step,e)),historyUnavailable:n.outcome==="unavailable"};
return{...await this.#t(s??Pn,n,e,this.checkout.commit),baselineDistance:0}}async ofBase(n,e,s){return this.#t(await this.#n(n,e,s),n,e,s)}async#t(n,e,s,a){const{defaultBranch:o}=this.step,r=e?.history.marks.some(l=>l.kind==="reset"&&(0,y.Vb)(l)===s);if(n.baseline||n.historyUnavailable||r||e?.track.branch===o)return n;const c=await this.#n(await this.stores.read({branch:o}),s,a);return c.baselineDistance===null?n:c.baseline||c.historyUnavailable?c:n}async#n(n,e,s){const a=(0,ft.Lf)(n,e),[o,r]=await this.#e(
(0,Pt.qr)(a),s);return{...(0,Pt.hR)(a,o,r),historyUnavailable:n.outcome==="unavailable"}}async#e(n,e){const s=c=>n.findLast(l=>l.commit===c);if(s(e)||n.length===0)return[s(e),0];const a=new Set(n.map(c=>c.commit)),o=await this.checkout.ancestorsOf(e).nearest(a).catch(()=>{});if(o)return[s(o.commit),o.distance];if(o===null)return[s(void 0),null];const r=await this.checkout.time()??1/0;return[n.findLast(c=>(0,y.nR)(c)<=r),null]}}var Ut=i(47480),Mt=i(13400),Mn=i(35986);const Bn=15;class It{step;#t=new Map;#n=new Map;constructor(n){
this.step=n}get commit(){return this.step.head??this.step.sha}async time(){const{root:n,head:e}=this.step;return e===void 0?void 0:(await(0,Mt.kN)(n,e)).time}async baseOf(n){const{root:e,head:s,sha:a,api:o,eventName:r}=this.step;try{const c=s?(await(0,Mt.kN)(e,s)).parents:await bn(o,a);if((c[1]===n.head.commit||this.commit===a&&r==="pull_request")&&c[0]&&this.commit!==n.head.commit)return{commit:c[0]};if(this.commit===a&&r==="pull_request_target")throw new j.P_("This pull_request_target run has \
the base checked out, so its reports say nothing of the pull request. Run on pull_request, and post with the command comment in a workflow_run workflow.");return{commit:(await mt(o,n.base.commit,n.head.commit)).mergeBase}}catch(c){if(c instanceof j.P_)throw c;return{commit:n.base.commit,doubt:(0,j.bD)(c)}}}ancestorsOf(n){return(0,Ut.O)(this.#n,n,()=>new pn(this.step.api,n))}async revisionOf({commit:n,doubt:e}){if(e)throw new Error(`the base commit is not known for sure (${e}).`);return await this.
fetch(n),n}filesAt(n){return async e=>{try{return await(0,Mn.nl)(await this.fetch(n),n,e)}catch{const s=async a=>{const o=(0,S.statSync)((0,A.join)(this.step.root,a),{throwIfNoEntry:!1});return o?.isDirectory()?new Uint8Array:o||e.length===1?$n(this.step.api,n,a):null};return Promise.all(e.map(s))}}}fetch(n){const{root:e,head:s,remote:a,deadlines:o}=this.step;return(0,Ut.O)(this.#t,n,async()=>{if(!s)throw new Error("there is no git checkout. Run actions/checkout before this step.");return await o.
within(r=>(0,Mt.iH)(e,n,a,r),{seconds:Bn}),e})}}var Wt=i(80243),Dn=i(70319),Bt=i(21815),Tn=i(18963),jn=i(14006),Cn=i.n(jn),Ft=i(87642),ht=i(42814);const Sn=8;async function An(t,n){const{artifacts:e}=t;if(!e)throw new j.P_("The input reports-artifact cannot work on this server. Download the reports in an earlier step.");const s=await e.list().catch(c=>((0,K.me)(t,`This run's artifacts could not be listed: ${(0,j.bD)(c)}.`),[])),a=async c=>{const l=(0,A.join)(t.temp,"shards",c.name);try{return await e.
download(c,l),{name:c.name,folder:l}}catch(u){return(0,K.me)(t,`The artifact ${c.name} could not be downloaded: ${(0,j.bD)(u)}.`),{name:c.name}}},o=Ln(s,n);o.length===0&&(0,K.me)(t,`No artifact of this run matches ${n}.`);const r=[];for(;o.length>0;)r.push(...await Promise.all(o.splice(0,Sn).map(a)));return r}function Ln(t,n){const e=Cn()(n.replace(/[()[\]{}|!+^$]/g,"\\$&"),{dot:!0}),s=t.filter(({name:o})=>e(o)&&!(0,ht.ti)(o)).sort((o,r)=>Number(r.createdAt)-Number(o.createdAt)||r.id-o.id);return[
...(0,Ft.$)(s,({name:o})=>o.replace(/[-_.]attempt[-_.]?\d+$/,"")).values()].flatMap(o=>o.slice(0,1))}function Rn(t,n,e){const s=t.inputs.expectedShards;if(!s)return{expected:n.length,found:n.filter(({folder:o})=>o).length};const a=[...(0,Ft.$)(e,([,{kind:o}])=>o)].map(([o,r])=>{const c=new Set(r.map(([{name:l}])=>l));return c.size<s&&(0,K.me)(t,`Reports of ${o} came only from ${[...c].join(", ")}.`),c.size});return{expected:s,found:a.length>0?Math.min(...a):0}}var Kt=i(58408);async function kt(t,{
site:n,gate:e}){const{reportsArtifact:s,mayRun:a}=t.inputs;if(s)return Nn(t,{site:n,gate:e},s);const o=await(0,Dn.bJ)(n,e);if(!a)return{plan:o,measurement:await(0,Bt.x)(n,o)};const r={output:process.stdout,lenient:!0};return{plan:o,measurement:await(0,Kt.g)(t,()=>(0,Bt.x)(n,o,r))}}async function Nn(t,{site:n,gate:e},s){const{tests:a=["."],coverage:o=["."]}=t.inputs,r=await An(t,s),c={...e.request,purpose:"read",tests:a,coverage:o},l=await(0,Tn.y)(n,{projects:e.config.projects},c),u=await(0,Bt.x)(
n,l,{readFrom:r.flatMap(({folder:h})=>h??[])}),v=r.flatMap(h=>u.sources.filter(({path:D,kind:R})=>R!=="lint"&&h.folder&&D.startsWith(h.folder+A.sep)).map(D=>[h,D]));return{plan:l,measurement:u,shards:Rn(t,r,v)}}var Yt=i(96555);const Un=["schedule","workflow_dispatch"];function In(t){return t.event.kind==="branch"?Wn(t,t.event):Fn(t,t.event)}async function Wn(t,{branch:n,writes:e}){const[s,a]=[new It(t),new Yt.x(t)],o=await(0,Wt.U)(t),r=await kt(t,o),c=n===void 0?void 0:await a.read({branch:n}),l=new Nt(
t,s,a),u=await zt(t,{...o,...r,revision:s.commit},{standing:async Y=>({...await l.ofPush(c,Y),audit:Un.includes(t.eventName)}),loadDetail:a.loadDetail,revisionOf:Y=>Y?.commit===void 0?void 0:s.revisionOf({commit:Y.commit})}),v={...o,...r,assessment:u,stores:a,own:e?c:void 0},{status:h,baseline:D}=u.verdict,R={commit:s.commit,since:D?.commit,degraded:h==="degraded"},k=n&&await wn(t,{...R,branch:n});if(!k)return v;const Q=`Pull request #${k} was merged with the label ${H.KE}`,G=u.parts?.map(({checkpoint:Y})=>Y)??
[];return{...v,assessment:(0,dt.Pm)(u),accepts:(0,st.D4)(t,u.checkpoint,G,Q)}}async function Fn(t,n){const e=new It(t),s=n.kind==="pull"?await e.baseOf(n):n.base,a=e.filesAt(s.commit),o=new Yt.x(t,a),[r,c,l,u]=await Promise.all([(0,Wt.U)(t,a),o.read({branch:n.base.branch}),n.writes?o.read({branch:n.head.branch,pull:{number:n.number,fork:n.head.fork}}):void 0,yn(t,n)]),v=await kt(t,r),h=new Nt(t,e,o),D=l?.history.checkpoints??[],R=tt=>`base-${s.commit}-${(0,ht.tF)(tt)}`,k=await Kn(D.filter(tt=>tt.
id===R((0,y.Vb)(tt))),o),Q=await zt(t,{...r,...v,revision:e.commit},{async standing(tt){const an=await h.ofBase(c,tt,s.commit),Te=D.filter(St=>(0,y.Vb)(St)===tt&&St.pullRequest&&(St.run?.id??0)<=t.run.id);return{...an,origin:an.baseline,pushes:Te}},loadDetail:o.loadDetail,revisionOf:()=>e.revisionOf(s),base:s.doubt?void 0:{commit:s.commit,idOf:R,known:k}}),G={...r,...v,assessment:Q,stores:o,own:l};if(u)return{...G,assessment:(0,dt.Pm)(Q)};const{status:Y,baseline:on}=Q.verdict;if(Y!=="degraded"||
!on?.commit)return G;const De=await On(t,n,{since:on.commit,base:s.commit});return{...G,assessment:(0,dt.Pm)(Q,De)}}async function Kn(t,{loadDetail:n}){const e=await(0,un.XO)(t,n),s=({checkpoint:a,detail:o})=>!a.errors?.length&&!a.tests?.failed&&(o??a.projects??null)!==null;if(!(e.length===0||!e.every(s)))return new Map(e.map(a=>[(0,y.Vb)(a.checkpoint),a]))}async function zt(t,n,e){const{name:s,responseCount:a,partial:o,checks:r,mayRun:c,verify:l}=t.inputs,{measurement:u,gate:v}=n;if(u.unreadable&&
!(await e.standing(s,v.config.settings)).baseline&&!(c&&e.base))throw new j.P_(u.unreadable);const h={...(0,st.xc)(t,s),responseCount:a,partial:o||void 0,checks:r&&{...u.checks,...r}},D={options:{output:process.stdout},say:k=>(0,C.pq)((0,d.BP)(k)),around:k=>(0,Kt.g)(t,k),budget:l?()=>({seconds:v.config.verify?.budget??mn.QG}):void 0};return cn({...n,place:h,idOf:k=>(0,st.xc)(t,k).id},e,c?D:void 0)}var ot=i(81322),Dt=i(51455),kn=i(73382),Yn=i(26300),zn=i(68355),Vn=i(84414),pt=i(19239),Gn=i(4657),
Vt=i(48395),Hn=i(50632),at=i(93265),Tt=i(64699),Qn=i(44213),U=i(72345);const Jn=10,Xn=5,Gt=6;function Zn(t,n,e){const s=new Set(n.flatMap(({ends:c})=>c.map(([,l])=>l))),a=[...t.runs,...t.steps.filter(({checkpoint:c})=>c.partial&&s.has(c))],o=new Map(a.map(({checkpoint:c},l)=>[c,l])),r=new Set(n.map(c=>c.turns.find(({partial:l})=>!l)));return{points:a.map(c=>({...Jt(c,e),...r.has(c.checkpoint)&&{startsConversation:!0}})),trends:Ht(t).map((c,l)=>({id:Qt(c.measure,l),...qn(c,t.runs,e)})),conversations:n.
map((c,l)=>te(c,l+1,a,o)).reverse()}}function Ht({courses:t}){return t.filter(({values:n})=>n.some(e=>e!==null))}function Qt(t,n){return at.sF.includes(t)?t.id:`metric-${n}`}function gt(t){return`line-${at.sF.includes(t)?at.sF.indexOf(t)%(Gt-1):Gt-1}`}function jt(t){const n=(0,Tt.jP)(t),e=n.slice(0,Jn).map(({message:s,level:a,inherited:o,names:r,count:c})=>{const l=r.slice(0,Xn).map(u=>(0,d.TN)(u,200));return{message:`${(0,d.TN)(s,300)}${o?" (inherited)":""}`,tone:o?"inherited":a==="error"?"erro\
r":"warning",...l.length>0&&{names:c>l.length?[...l,`and ${(0,m.zD)(c-l.length)} more`]:l}}});return n.length>e.length?[...e,{message:`and ${n.length-e.length} more`,tone:"warning"}]:e}function Jt({checkpoint:t,findings:n,accept:e},s){const{responseCount:a,unjudged:o}=t,r=[...jt(n),...o?[{message:`Not judged: ${(0,d.TN)(o,300)}`,tone:"warning"}]:[]];return{time:(0,U.lY)(t),work:(0,U.LQ)(t)||void 0,commit:(0,f.Ax)(t.commit)?t.commit:void 0,place:[(0,d.TN)(t.branch??"",60),t.pullRequest!==void 0&&
`pull request ${t.pullRequest}`,a!==null&&!t.run&&`response ${a}`,t.partial&&"partial run",t.backfilled&&"measured later"].filter(Boolean).join(" \xB7 "),figures:(0,d.TN)((0,f.pU)(t.partial?{...t,coverage:null}:t,s.metrics),500),findings:r.length>0?r:void 0,accepted:e&&((0,d.TN)(e.reason??"")||"no reason given")}}function bt(t){return t===null?null:Number(t.toPrecision(Math.abs(t)<1e3?5:12))}function Xt({id:t},n){return n.flatMap((e,s)=>e?.findings.some(a=>(0,Tt.fe)(a)&&a.measure===t)?s:[])}function qn(t,n,{
threshold:e}){const{measure:s,values:a,peaks:o}=t,r=Xt(s,n),c=(l,u)=>l===null||n[u]?.checkpoint.backfilled?null:bt(Math.max(0,l-e));return{colour:gt(s),unit:s.unit.length===1?s.unit:"",leastRange:(0,f.HC)(s,(0,Vt.BR)(a.map(l=>Math.abs(l??0)))),values:a.map(bt),peaks:o.map(bt),floors:s.gate&&o.map(c),errors:r,falls:_n(t,r)}}function _n({measure:t,values:n},e){const s=o=>{const[r=null,c=null]=[n[o-1],n[o]];return r!==null&&c!==null&&(0,Vt.Or)((0,Gn.ut)(t,r,c),0)},a=e.filter((o,r)=>e[r-1]!==o-1&&s(
o)).map(o=>{for(;s(o-1);)o--;return o});return[...new Set(a)]}function te(t,n,e,s){const{turns:a,ends:o,fellAt:r}=t,c=o.map(([,l])=>s.get(l)??0);return{title:`Conversation ${n} \xB7 ${a[0]?(0,U.lY)(a[0],"second"):""}`,outcome:(0,U.sG)((0,Qn.vJ)(t)),fellAt:r,responses:o.map(([l])=>l),lines:at.Yo.map(l=>({colour:gt(l),values:o.map(([,u])=>u.partial&&l!==Hn.s?null:bt(l.valueOf(u))),errors:Xt(l,c.map(u=>e[u]))})),points:c}}var $=i(41449);const Zt="The arrow keys read its points, and Enter opens one.";
function ne(t,{threshold:n}){const e=Ht(t);return e.length>0&&(0,$.qy)`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${e.map(ee)}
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
    </section>`}function ee(t,n){const{measure:e,now:s,change:a,peak:o}=(0,U.Te)(t),r=a===null?"":(0,f.eO)(e,a),l=a===null||r===f.XG||e.better===null?"muted":a>0==(e.better==="higher")?"better":"worse",u=(0,d.TN)(e.label,60);return(0,$.qy)`<div class="figure ${gt(e)}">
    <div class="reading">
      <h3>${u}</h3>
      <p class="now">
        ${(0,f.vp)(e,s)}
        <span class="${l}" title="Since the checkpoint before">${r}</span>
      </p>
      <p class="muted best">
        ${o!==null&&`${(0,f.Mk)([e])} ${e.show(o)}${t.peakNote?`, ${t.peakNote}`:""}`}
      </p>
    </div>
    <div
      class="chart"
      id="${Qt(e,n)}"
      tabindex="0"
      role="application"
      aria-label="${u} over time. ${Zt}"
    ></div>
  </div>`}function se(t){return t>0&&(0,$.qy)`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          ${at.Yo.map(n=>(0,$.qy)`<li class="line ${gt(n)}">${n.label}</li>`)}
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
            aria-label="Quality against response count. ${Zt}"
          ></div>
        </article>
      </template>
    </section>`}const oe=(0,$.qy)`<aside id="details" tabindex="-1" aria-label="Checkpoint">
  <div class="controls">
    <button type="button" data-key="PageUp" aria-label="Previous finding">«</button>
    <button type="button" data-key="ArrowLeft" aria-label="Previous checkpoint">‹</button>
    <button type="button" data-key="ArrowRight" aria-label="Next checkpoint">›</button>
    <button type="button" data-key="PageDown" aria-label="Next finding">»</button>
    <button type="button" data-key="Escape">Close</button>
  </div>
  <div role="status"></div>
</aside>`;var ae=i(60324),re=i(14869),ie=i(51140);const ce=100;function le(t){const n=a=>({name:a}),e=a=>ie.k.show(a/1e3);return[{title:"Tests broken",items:t.broken.map(({test:a,commit:o,message:r})=>({name:a,note:r,brokenBy:o}))},{title:"Tests mended",items:t.mended.map(n)},{title:"Tests removed",items:t.removed.map(n)},{title:"Files that lost most coverage",items:t.coverage_lost.map(qt)},{title:"Files that gained most coverage",items:t.coverage_gained.map(qt)},{title:"Lint by rule",items:t.lint.
map(({rule:a,before:o,after:r})=>({name:a,note:`${(0,m.zD)(o)} \u2192 ${(0,m.zD)(r)}`}))},{title:"Slowest tests",items:t.slowest.filter(({duration:a})=>a>=ce).map(({test:a,duration:o,before:r})=>({name:a,note:r===null?e(o):`${e(r)} \u2192 ${e(o)}`}))},{title:"Flakiest tests since then",items:t.flakiest.map(({test:a,runs:o})=>({name:a,note:(0,m.hS)(o,"time")}))}].filter(({items:a})=>a.length>0)}function de({broken:t,mended:n,removed:e,added:s}){const a={broken:t.length,mended:n.length,removed:e.length,
added:s};return`Tests: ${Object.entries(a).map(([o,r])=>`${(0,m.zD)(r)} ${o}`).join(", ")}.`}function qt({path:t,before:n,after:e}){const s=`${(0,f.XD)((0,ut.pR)(e))} (${(0,m.zD)(e.covered)} of ${(0,m.zD)(e.total)})`;return{name:t,note:n.total===0?`new, ${s}`:`${(0,f.XD)((0,ut.pR)(n))} \u2192 ${s}`}}const $t=10,_t=5,ue=20,tn=(0,$.qy)`<span class="muted">accepted</span>`;function me({series:t,timeline:n,names:e},s){const{standing:a,findings:o}=(0,ae.Y)(n),r=(0,d.TN)((0,U.yY)(n,o));return(0,$.qy)`<header>
    <h1>${s}</h1>
    <p class="muted">
      ${a==="empty"?(0,d.TN)((0,U.VB)({names:e})):`${(0,U.OY)(t)}. Times are UTC.`}
    </p>
    <div class="standing ${a}">
      <strong>${U.CV[a]}</strong>
      ${r&&(0,$.qy)`<p>${r}</p>`} ${Ct(jt(o),a==="accepted")}
    </div>
  </header>`}function fe({repositoryUrl:t},n){const e=le(n).map(({title:s,items:a})=>{const o=a.map(({name:r,note:c,brokenBy:l})=>(0,$.qy)`<li class="row">
          <code>${(0,d.TN)(r,300)}</code>
          <span class="muted"
            >${l&&(0,$.qy)`at ${rt({commit:l},t)}${c&&": "}`}${(0,d.TN)(c??"",200)}</span
          >
        </li>`);return(0,$.qy)`<article class="card">
      <h3>${s}</h3>
      ${nn(o,s,_t)}
    </article>`});return(0,$.qy)`<section id="since">
    <div class="heading">
      <h2>Since ${(0,U.lY)(n.from,"day")}</h2>
      <p class="muted">
        From ${rt(n.from,t)||"the checkpoint of that day"}. ${de(n)}
      </p>
    </div>
    ${n.notices.map(s=>(0,$.qy)`<p class="note">${(0,d.TN)(s)}</p>`)}
    <div class="cards">${e}</div>
  </section>`}function he({timeline:t,repositoryUrl:n}){const e=(0,pt.cV)(t),s=e.slice(0,ue).map(({checkpoint:a,findings:o,accept:r})=>(0,$.qy)`<li class="entry">
        <p>${(0,U.lY)(a)} ${rt(a,n)} ${r&&tn}</p>
        ${Ct(jt(o),r!==void 0)}
      </li>`);return vt("Where things broke",s,e.length,_t)}function pe({series:t}){const n=(0,pt.Dm)(t),e=n.slice(0,$t).map(({test:s,count:a,last:o})=>(0,$.qy)`<li class="row">
        <code>${(0,d.TN)(s,300)}</code>
        <span class="muted">${(0,m.hS)(a,"time")}, last on ${(0,U.lY)(o,"day")}</span>
      </li>`);return vt("Flakiest tests",e,n.length)}function ge({series:t,repositoryUrl:n}){const e=(0,pt.D4)(t).map(({accept:s,checkpoint:a})=>(0,$.qy)`<li class="entry">
        <p>${(0,U.lY)(s)} ${rt(a??{},n)}</p>
        <p class="note accept">${(0,d.TN)(s.reason??"")||"No reason given"}</p>
      </li>`);return vt("Accepted drops",e,e.length)}function be({timeline:{runs:t},settings:n,repositoryUrl:e}){const s=t.slice(-$t).reverse().map(a=>{const{time:o,place:r,figures:c,findings:l=[],accepted:u}=Jt(a,n),v=new Set(a.findings.filter(Tt.fe).map(({rule:h})=>h));return(0,$.qy)`<li>
        <details>
          <summary>
            <span>${o} ${rt(a.checkpoint,e)}</span>
            ${a.accept?tn:(0,$.qy)`<span class="worse">${(0,d.TN)([...v].join(", "),100)}</span>`}
            <span class="muted figures">${c}</span>
          </summary>
          <p class="muted">${r}</p>
          ${l.length>0?Ct(l,a.accept!==void 0):(0,$.qy)`<p>No findings.</p>`}
          ${u&&(0,$.qy)`<p class="note accept">Accepted: ${u}</p>`}
        </details>
      </li>`});return vt("Latest checkpoints",s,t.length)}function rt(t,n){const[e,s]=[(0,f.Ax)(t.commit),(0,re.B)(n,t.commit)];return e?(0,$.qy)`${(0,U.LQ)(t)}${s?(0,$.qy)`<a class="commit" href="${s}">${e}</a>`:(0,$.qy)`<code>${e}</code>`}`:(0,U.LQ)(t)}function Ct(t,n){return t.map(({message:e,tone:s,names:a=[]})=>(0,$.qy)`<div class="note ${n&&s==="error"?"accept":s}">
        ${e}${a.map(o=>(0,$.qy)`<code>${o}</code>`)}
      </div>`)}function vt(t,n,e,s=$t){return n.length>0&&(0,$.qy)`<section>
      <div class="heading">
        <h2>${t}</h2>
        ${e>n.length&&(0,$.qy)`<p class="muted">${n.length} of ${(0,m.zD)(e)}</p>`}
      </div>
      <div class="card">${nn(n,t,s)}</div>
    </section>`}function nn(t,n,e=$t){const s=t.slice(e);return(0,$.qy)`<ul class="list" aria-label="${n}">
      ${t.slice(0,e)}
    </ul>
    ${s.length>0&&(0,$.qy)`<details class="more">
        <summary>${(0,m.zD)(s.length)} more</summary>
        <ul class="list">
          ${s}
        </ul>
      </details>`}`}const $e="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";function ve(t,n,e,s={}){const{repositoryUrl:a,since:o,responseCounts:r}=s,c=(0,U.f_)(t),l=`Quality trend${c===null?"":` of ${(0,d.TN)(c,100)}`}`,u=(0,pt.hf)(t,n),v=(0,Vn.i)(t.checkpoints,n,r),h={...Zn(u,v,n),commitsUrl:a&&`${a}/commit/`},D={series:t,timeline:u,settings:n,...s};return(0,$.qy)`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${$e}" />
        <link rel="icon" href="data:," />
        <title>${l}</title>
        ${new $.Ed(`<style>${e.style}</style>`)}
      </head>
      <body>
        <main>
          ${[me(D,l),ne(u,n),he(D),o&&fe(D,o),se(v.length),pe(D),ge(D),be(D)]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${oe} ${(0,$.p4)("data",h)}
        ${new $.Ed(`<script type="module">${e.script}<\/script>`)}
      </body>
    </html>`.source}const yt=t=>(0,S.readFileSync)(t,"utf8"),it=t=>yt(t).replace(/^import .*\n|^export /gm,"");function ye(){return{style:[yt(i.ab+"uPlot.min.css"),yt(i.ab+"page.css")].join(`
`),script:[yt(i.ab+"uPlot.iife.min.js"),it(i.ab+"dom.js"),it(i.ab+"details.js"),it(i.ab+"zoom.js"),it(i.ab+"picking.js"),it(i.ab+"charts.js")].join(`
`)}}var en=i(69622);async function we(t,n){if(!t.artifacts)return;const{verdict:e,series:s,settings:a,sources:o}=n,r=(0,A.join)(t.temp,"report"),c=new Map([["verdict.json",Buffer.from(JSON.stringify(e))],["history.json",Buffer.from((0,Yn.ph)(s))],["index.html",Buffer.from(ve(s,a,ye(),{repositoryUrl:t.remote.url}))],["badge.svg",Buffer.from((0,zn._)(s,a))]]);try{await(0,en.hV)(r,c);for(const{path:l}of o)await sn((0,A.join)(r,"reports"),l,t);for(const l of await Oe(t))await sn((0,A.join)(r,"upload"),
l,t);return await t.artifacts.upload((0,ht.e6)(t.inputs.name),r)}catch(l){(0,K.me)(t,`The report artifact could not be uploaded: ${(0,j.bD)(l)}.`);return}}async function Oe(t){const n=t.inputs.upload.map(a=>a.replaceAll("\\","/")),e=n.filter(a=>a.startsWith("!")).map(a=>a.slice(1)),s=new Set;for(const a of n.filter(o=>!o.startsWith("!"))){const o=await(0,kn.TI)(a,{cwd:t.cwd,absolute:!0,ignore:e});o.length===0&&(0,K.me)(t,`The upload pattern ${a} matches no file.`);for(const r of o)r.includes("/.\
git/")||s.add((0,A.resolve)(r))}return s}async function sn(t,n,e){const s=(0,K.pS)(e,n).replace(/^(\.\.\/)+/,"").replace(/[":<>|*?\r\n]/g,"_");await(0,Dt.mkdir)((0,A.dirname)((0,A.join)(t,s)),{recursive:!0}),await(0,Dt.copyFile)(n,(0,A.join)(t,s),S.constants.COPYFILE_FICLONE)}async function xe({eventName:t,isPrivate:n,root:e}){const s=/\.github\/workflows\/[^/@]+/.exec(process.env.GITHUB_WORKFLOW_REF??"")?.[0];if(!s||n||t!=="push")return;const a=await(0,Dt.readFile)((0,A.join)(e,s),"utf8").catch(
()=>"");if(!/^\s+schedule:\s+(#.*\s+)*- cron:/m.test(a))return;const o=`${s} has a schedule. After 60 days with no activity GitHub disables the whole workflow, for pushes and pull requests too. Move the schedule to a workflow of its own.`;(0,C.lm)((0,d.BP)(o),{file:s})}async function Ee(t){const{inputs:n,event:e,run:s}=t,a=await(0,C.Os)("Measure, and read the history",()=>In(t)),{assessment:o,measurement:r,gate:c}=a,{settings:l}=c.config,u={...o.series,checkpoints:[...o.series.checkpoints,o.checkpoint]},
v=()=>({...o.verdict,notices:[...o.verdict.notices,...t.notices]}),h=r.sources.filter(({path:G})=>(0,S.existsSync)(G));for(const{path:G,format:Y}of h)(0,C.pq)((0,d.BP)(`Read ${(0,K.pS)(t,G)} (${Y})`));n.command==="record"&&await(0,C.Os)("Save the history",()=>Pe(t,a));const D=await(0,C.Os)("Upload the report",()=>we(t,{verdict:v(),series:u,settings:l,sources:h})),R=v(),k=e.kind==="branch"?"dispatch":"label",Q=(0,L.w)(R,{...(0,ot.hP)(t,s.id,D),accept:k});if((0,C.pq)(J(R,{terminal:!1})),(0,ot.fz)(
R),await xe(t),await(0,ot.Sy)(Q),await(0,ot.OU)(t,R,u.checkpoints.length),e.kind==="pull"&&e.open){const G={pull_request:e.number,checkpoints:u.checkpoints.length,verdict:R};await(0,C.Os)("Upload the verdict",()=>Be(t,G));const Y=n.comment&&await(0,ot.Gy)(t,{pull:e.number,name:n.name,run:s,markdown:Q});Y&&(e.head.fork?C.lm:C.$e)((0,d.BP)(Y))}if(r.unreadable)throw new j.P_(r.unreadable);if(n.failOnDegradation&&["degraded","unjudged"].includes(R.status))throw new j.P_(`The status is ${R.status}, a\
nd fail-on-degradation is set. The summary says why.`)}async function Pe(t,n){const{stores:e,own:s,assessment:a,accepts:o=[]}=n;if(!s){(0,C.pq)(`Nothing is stored for this ${t.eventName} run: it adds to no branch and no open pull request.`);return}const{id:r,attempt:c}=t.run,{name:l}=t.inputs;(0,ft.Lf)(s,l).checkpoints.some(({run:h})=>h?.id===r&&h.attempt===c)&&(0,K.me)(t,`This run had already recorded "${l}", and that is now replaced. Give each job of a matrix, and each step, a name of its own.`);
const u=new Map;for(const{checkpoint:h,encoded:D}of a.parts??[a]){const R=D?.bytes??e.detailOf(h);(!s.track.pull||D&&h.tests?.failed)&&R&&h.detail&&u.set(h.detail,R)}const v={history:{checkpoints:(0,st.xm)(a),marks:o},details:u};s.track.pull?await e.write({...s,details:new Map},(0,ft._f)(Me(a.base),v)):await e.write(s,v)}function Me(t){const n=new Map;return{history:{checkpoints:[...t?.values()??[]].map(({checkpoint:s,detail:a})=>{const o=a&&(0,z.uv)(a);return o&&n.set(o.key,o.bytes),{...s,detail:o?.
key}}),marks:[]},details:n}}async function Be(t,n){const e=(0,A.join)(t.temp,"shared");await(0,en.hV)(e,(0,Rt.tN)(n)),await t.artifacts?.upload((0,ht.B2)(t.inputs.name),e).catch(s=>{(0,C.$e)((0,d.BP)(`The verdict could not be uploaded for a workflow_run workflow: ${(0,j.bD)(s)}.`))})}}),4972:((_,I,i)=>{i.d(I,{D4:()=>L,Fg:()=>d,xc:()=>j,xm:()=>z});var S=i(91924),A=i(87908),C=i(42814);function j({event:M,run:E,head:m,sha:y},w){return{id:`${M.kind==="pull"?`pull-${M.number}-${M.head.commit}`:`run-${E.
id}`}-${(0,C.tF)(w)}`,timestamp:new Date().toISOString(),name:w===S.Ib?void 0:w,branch:M.kind==="branch"?M.branch:void 0,commit:m??y,run:E,pullRequest:M.kind==="pull"?M.number:void 0}}function z({checkpoint:M,parts:E=[]}){return[M,...E.map(m=>m.checkpoint)]}function L(M,E,m,y){return(0,A.Xd)(E,m).map(w=>({...d(M,"accept",(0,S.Vb)(w)),checkpoint:w.id,reason:y}))}function d(M,E,m){const y=j(M,m);return{...y,id:`${E}-${y.id}`,kind:E}}}),84414:((_,I,i)=>{i.d(I,{i:()=>M});var S=i(87642),A=i(4657),C=i(
48395),j=i(50632),z=i(93265),L=i(17424),d=i(64699);function M(w,g,f=new Map){let b=0,p=1/0;const O=w.filter(({responseCount:x})=>x!==null),B=(0,S.$)(O,({conversation:x,responseCount:P})=>x!==void 0?x:((P??0)<=p&&b++,p=P??0,b)),T=new Map(w.map((x,P)=>[x,P])),N=([x])=>{if(!x?.responseCount||!(x.conversation??x.errors))return;let P=(T.get(x)??0)-1;for(;w[P]?.unjudged!==void 0;)P--;return w[P]};return[...B].filter(([x,P])=>P.length>1||typeof x=="string"&&P[0]?.responseCount).map(([x,P])=>({id:typeof x==
"string"?x:null,responses:Math.max(P.at(-1)?.responseCount??0,f.get(String(x))??0),...E(P,N(P),g)}))}function E(w,g,f){const b=(0,S.$)(w,({responseCount:V})=>V??0);g&&b.set(0,[g]);const p=[...b].sort(([V],[X])=>V-X),O=[],B=[],T=y(f);let N=null,x;for(const[V,X]of p){const Z=X.filter(({unjudged:W})=>W===void 0).map(m),q=Z.pop(),ct=q?.checkpoint??X.at(-1);if(ct&&O.push([V,ct]),!q)continue;const lt=W=>V>0?(0,L.r2)(W,x):[],wt=Z.filter(({checkpoint:W})=>W.id===q.checkpoint.baseline),et=[q,...wt].some(
W=>lt(W).length>0);N===null&&(T(q.checkpoint)||et)&&(N=V);const nt=et?void 0:Z.map(lt).find(({length:W})=>W>0);nt&&B.push({response:V,errors:nt}),x=q}const P=b.get(0)?.at(-1),J=g!==void 0&&w[0]?.baseline===g.id,F=P!==void 0&&!J&&(0,d.Ys)(P).some(d.fe);return{turns:w,ends:O,beganWithErrors:F,fellAt:N,mended:B}}function m(w){return{checkpoint:w,findings:(0,d.Ys)(w)}}function y({warnThreshold:w}){const g=[],f=z.Yo.map(b=>({measure:b,best:0}));return b=>{if(b.partial)return!1;const[p]=g,O=p&&b.errors?.
includes("test-broken")&&(0,C.Or)((0,A.vf)(j.s,p,b)??0,0),B=f.filter(T=>{const{measure:N}=T,x=N.valueOf(b);return T.best=Math.max(T.best,x??0),N===j.s&&b.errors||T.best-(x??1/0)<=w?!1:g.some(P=>(0,C.Or)((0,A.vf)(N,P,b)??0,w))});return g.push(b),O===!0||B.length>0}}}),44213:((_,I,i)=>{i.d(I,{eh:()=>M,vJ:()=>w});var S=i(48395),A=i(93265),C=i(17424),j=i(84414),z=i(64699),L=i(60324),d=i(19239);function M(g,f,b,p){const O=g.checkpoints.flatMap(({responseCount:P})=>P??[]),B=O.length>0,T=(0,d.hf)(g,b),
{standing:N,findings:x}=(0,L.Y)(T);return{name:f,checkpoints:g.checkpoints.length,standing:N,findings:(0,z.jP)(x),figures:T.courses.map(y),response_count:{average:B?(0,S.i2)(O):null,min:B?O.reduce((P,J)=>Math.min(P,J)):null,max:B?(0,S.BR)(O):null},conversations:(0,j.i)(g.checkpoints,b,p).map(w)}}function E({figures:g,conversations:f,...b}){return{...b,findings:void 0,...m(g),conversations:f.map(({figures:p,...O})=>({...O,...m(p)}))}}function m(g){const f=g.filter(({measure:p})=>p.id.startsWith("\
metrics.")),b=(p,O)=>Object.fromEntries(p.map(({measure:B,...T})=>[B[O],T]));return{...b(g.filter(p=>!f.includes(p)),"id"),...f.length>0&&{metrics:b(f,"label")}}}function y({measure:g,values:f,peaks:b,peakNote:p}){const O=f.flatMap(B=>B??[]);return{measure:g,current:f.at(-1)??null,peak:b.at(-1)??null,peak_note:p,average:O.length>0?(0,S.i2)(O):null,last_five:O.slice(-5)}}function w(g){const{id:f,turns:b,ends:p,responses:O,beganWithErrors:B,fellAt:T,mended:N}=g,x=p.map(([,F])=>F).filter(({partial:F})=>!F),
[P,J]=[x[0],x.at(-1)];return{id:f,started:b[0]?.timestamp??"",responses:O,began_with_errors:B,fell_at_response:T,mended:N.map(({response:F,errors:V})=>({response:F,rules:[...new Set(V.map(({rule:X})=>X))],...(0,C.Vh)(V)})),figures:A.Yo.map(F=>({measure:F,first:P?F.valueOf(P):null,last:J?F.valueOf(J):null}))}}}),84444:((_,I,i)=>{i.d(I,{$:()=>L});var S=i(57975),A=i.n(S),C=i(57336),j=i.n(C),z=i(44404);function L(M,E){const[m=[],...y]=M.map(w=>w.map(g=>(0,z.BP)(g,80)));return d([[m.map(j().createColors(
E).bold)],y],E)}function d(M,E){const m=(p="")=>(0,S.stripVTControlCharacters)(p).length,y=M.flat(),w=(y[0]??[]).map((p,O)=>Math.max(...y.map(B=>m(B[O])))),g=p=>{const O=p.map((B,T)=>{const N=" ".repeat((w[T]??0)-m(B));return T===0?B+N:N+B});return E?`\u2502 ${O.join(" \u2502 ")} \u2502`:O.join("  ").trimEnd()};if(!E)return y.map(g).join(`
`);const f=(p,O,B)=>p+w.map(T=>"\u2500".repeat(T+2)).join(O)+B,b=M.map(p=>p.map(g).join(`
`)).join(`
${f("\u251C","\u253C","\u2524")}
`);return[f("\u250C","\u252C","\u2510"),b,f("\u2514","\u2534","\u2518")].join(`
`)}})};
