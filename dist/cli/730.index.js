export const id=730,ids=[730],modules={730:((at,Y,d)=>{d.r(Y),d.d(Y,{report:()=>ln});var R=d(1455),A=d(6760),W=d(3073);async function z(t){const e=(await(0,W.Ii)(t,["config","--get","remote.origin.url"])??"").replace(/^([\w.-]+@[\w.-]+):\/?/,"ssh://$1/");if(!URL.canParse(e))return null;const{protocol:s,host:o,hostname:a,pathname:l}=new URL(e),i=l.replace(/(\.git)?\/*$/,"");return s==="https:"?`https://${o}${i}`:s==="ssh:"?`https://${a}${i}`:null}var f=d(2345),V=d(3024);const D=t=>(0,V.readFileSync)(
t,"utf8"),E=t=>D(t).replace(/^import .*\n|^export /gm,"");function B(){return{style:[D(d.ab+"uPlot.min.css"),D(d.ab+"page.css")].join(`
`),script:[D(d.ab+"uPlot.iife.min.js"),E(d.ab+"dom.js"),E(d.ab+"details.js"),E(d.ab+"zoom.js"),E(d.ab+"picking.js"),E(d.ab+"charts.js")].join(`
`)}}var I=d(8163),u=d(6166),p=d(950),g=d(632),m=d(767);class y{source;constructor(n){this.source=n}}function c(t,...n){const e=t.map(s=>s.replace(/\n\s+/g,`
`));return new y(String.raw({raw:e},...n.map(C)))}function C(t){return Array.isArray(t)?t.map(C).join(""):t instanceof y?t.source:t===!1?"":String(t??"").replace(/[&<>"']/g,n=>`&#${n.charCodeAt(0)};`)}function P(t,n){const e=JSON.stringify(n).replaceAll("<","\\u003c");return new y(`<script type="application/json" id="${C(t)}">${e}<\/script>`)}var h=d(4404);const[M,U,b,K]=["#767676","#2e8540","#a86500","#d1332e"],q={empty:{colour:M},first:{colour:U},degraded:{colour:K,word:"degraded"},unjudged:{colour:M,
word:"not judged"},unchecked:{colour:b,word:"not fully checked"},inherited:{colour:b,word:"still degraded"},accepted:{colour:U},warning:{colour:U},holding:{colour:U}},_=[{measure:p.v,word:"covered"},{measure:g.s,word:"passing"}],Ct=6.3,tt=6;function bt(t,n){const e=(0,m.hf)(t,n),{colour:s,word:o}=q[(0,m.YP)(e).standing],a=e.runs.at(-1)?.checkpoint,l=_.map(({measure:w,word:T})=>{const N=a?w.valueOf(a):null;return N!==null&&`${w.show(N)} ${T}`}),i=[o,...l].filter(Boolean).join(" \xB7 "),r=(0,f.f_)(
t),$=r===null?"quality":`quality (${(0,h.TN)(r,40)})`;return Nt($,i||"no data",i?s:M).source}function Nt(t,n,e){const s=l=>Math.round(l.length*Ct)+2*tt,o=(l,i,r)=>c`<rect x="${i}" width="${s(l)}" height="20" fill="${r}"/>
      <text x="${i+tt}" y="14" fill="#fff" textLength="${s(l)-2*tt}">${l}</text>`,a=s(t)+s(n);return c`<svg xmlns="http://www.w3.org/2000/svg" width="${a}" height="20" role="img" aria-label="${t}: ${n}">
    <clipPath id="corners"><rect width="${a}" height="20" rx="3"/></clipPath>
    <g clip-path="url(#corners)" font-family="Verdana,Geneva,DejaVu Sans,sans-serif" font-size="11">
      ${o(t,0,"#555")}${o(n,s(t),e)}
    </g>
  </svg>`}var it=d(7094),rt=d(9703),jt=d(4657),L=d(3265),F=d(4067),S=d(1466),O=d(2969);const Pt=10,Et=5,lt=6;function Mt(t,n,e){const s=new Set(n.flatMap(i=>i.turns)),o=[...t.runs,...t.steps.filter(({checkpoint:i})=>i.partial&&s.has(i))],a=new Map(o.map(({checkpoint:i},r)=>[i,r])),l=new Set(n.map(i=>i.turns.find(({partial:r})=>!r)));return{points:o.map(i=>({...ut(i,e),...l.has(i.checkpoint)&&{startsConversation:!0}})),trends:ct(t).map((i,r)=>({id:dt(i.measure,r),...Dt(i,t.runs,e)})),conversations:n.
map((i,r)=>At(i,r+1,o,a)).reverse()}}function ct({courses:t}){return t.filter(({values:n})=>n.some(e=>e!==null))}function dt(t,n){return L.sF.includes(t)?t.id:`metric-${n}`}function Q(t){return`line-${L.sF.includes(t)?L.sF.indexOf(t)%(lt-1):lt-1}`}function nt(t){const n=(0,F.jP)(t),e=n.slice(0,Pt).map(({message:s,level:o,inherited:a,names:l,count:i})=>{const r=l.slice(0,Et).map($=>(0,h.TN)($,200));return{message:`${(0,h.TN)(s,300)}${a?" (inherited)":""}`,tone:a?"inherited":o==="error"?"error":"w\
arning",...r.length>0&&{names:i>r.length?[...r,`and ${(0,S.zD)(i-r.length)} more`]:r}}});return n.length>e.length?[...e,{message:`and ${n.length-e.length} more`,tone:"warning"}]:e}function ut({checkpoint:t,findings:n,accept:e},s){const{response_count:o,unjudged:a}=t,l=[...nt(n),...a?[{message:`Not judged: ${(0,h.TN)(a,300)}`,tone:"warning"}]:[]];return{time:(0,f.lY)(t),work:(0,f.LQ)(t)||void 0,commit:(0,O.Ax)(t.commit)?t.commit:void 0,place:[(0,h.TN)(t.branch??"",60),t.pull_request!==void 0&&`pu\
ll request ${t.pull_request}`,o!==null&&!t.run&&`response ${o}`,t.partial&&"partial run",t.backfilled&&"measured later"].filter(Boolean).join(" \xB7 "),figures:(0,h.TN)((0,O.pU)(t.partial?{...t,coverage:null}:t,s.metrics),500),findings:l.length>0?l:void 0,accepted:e&&((0,h.TN)(e.reason??"")||"no reason given")}}function X(t){return t===null?null:Number(t.toPrecision(Math.abs(t)<1e3?5:12))}function mt({id:t},n){return n.flatMap((e,s)=>e?.findings.some(o=>(0,F.fe)(o)&&o.measure===t)?s:[])}function Dt(t,n,{
threshold:e}){const{measure:s,values:o,peaks:a}=t,l=mt(s,n),i=(r,$)=>r===null||n[$]?.checkpoint.backfilled?null:X(Math.max(0,r-e));return{colour:Q(s),unit:s.unit.length===1?s.unit:"",leastRange:(0,O.HC)(s,(0,rt.BR)(o.map(r=>Math.abs(r??0)))),values:o.map(X),peaks:a.map(X),floors:s.gate&&a.map(i),errors:l,falls:Rt(t,l)}}function Rt({measure:t,values:n},e){const s=a=>{const[l=null,i=null]=[n[a-1],n[a]];return l!==null&&i!==null&&(0,rt.Or)((0,jt.ut)(t,l,i),0)},o=e.filter((a,l)=>e[l-1]!==a-1&&s(a)).
map(a=>{for(;s(a-1);)a--;return a});return[...new Set(o)]}function At({turns:t,responses:n,fellAt:e},s,o,a){const l=[...new Map(t.map(r=>[r.response_count??0,r]))].sort(([r],[$])=>r-$),i=l.map(([,r])=>a.get(r)??0);return{title:`Conversation ${s} \xB7 ${t[0]?(0,f.lY)(t[0],"second"):""}`,outcome:e===null?`Held for ${(0,S.hS)(n,"response")}`:`Began to fall at response ${e} of ${n}`,fellAt:e,responses:l.map(([r])=>r),lines:L.Yo.map(r=>({colour:Q(r),values:l.map(([,$])=>$.partial&&r!==g.s?null:X(r.valueOf(
$))),errors:mt(r,i.map($=>o[$]))})),points:i}}const ft="The arrow keys read its points, and Enter opens one.";function Lt(t,{threshold:n}){const e=ct(t);return e.length>0&&c`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${e.map(xt)}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${(0,S.hS)(n,"point")} of it</li>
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
    </section>`}function xt(t,n){const{measure:e,now:s,change:o,peak:a}=(0,f.Te)(t),l=o===null?"":(0,O.eO)(e,o),r=o===null||l===O.XG||e.better===null?"muted":o>0==(e.better==="higher")?"better":"worse",$=(0,h.TN)(e.label,60);return c`<div class="figure ${Q(e)}">
    <div class="reading">
      <h3>${$}</h3>
      <p class="now">
        ${(0,O.vp)(e,s)}
        <span class="${r}" title="Since the checkpoint before">${l}</span>
      </p>
      <p class="muted best">
        ${a!==null&&`${(0,O.Mk)([e])} ${e.show(a)}${t.peakNote?`, ${t.peakNote}`:""}`}
      </p>
    </div>
    <div
      class="chart"
      id="${dt(e,n)}"
      tabindex="0"
      role="application"
      aria-label="${$} over time. ${ft}"
    ></div>
  </div>`}function Yt(t){return t>0&&c`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          ${L.Yo.map(n=>c`<li class="line ${Q(n)}">${n.label}</li>`)}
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
            aria-label="Quality against response count. ${ft}"
          ></div>
        </article>
      </template>
    </section>`}const Bt=c`<aside id="details" tabindex="-1" aria-label="Checkpoint">
  <div class="controls">
    <button type="button" data-key="PageUp" aria-label="Previous finding">«</button>
    <button type="button" data-key="ArrowLeft" aria-label="Previous checkpoint">‹</button>
    <button type="button" data-key="ArrowRight" aria-label="Next checkpoint">›</button>
    <button type="button" data-key="PageDown" aria-label="Next finding">»</button>
    <button type="button" data-key="Escape">Close</button>
  </div>
  <div role="status"></div>
</aside>`;var mn=d(4524);function fn(t,n,e){const s=e.file?.split("/")??[""],o=s.some(i=>/^\.{0,2}$|:|\p{Cs}/u.test(i));if(!t||!n||!shortCommit(n)||o)return;const a=linesOf(e),l=a?`#L${a.replace("-","-L")}`:"";return`${t}/blob/${n}/${s.map(encodeURIComponent).join("/")}${l}`}function pt(t,n){return t&&n&&(0,O.Ax)(n)?`${t}/commit/${n}`:void 0}var It=d(1140),ht=d(4812);function $t(t){const n=o=>({name:o}),e=o=>It.k.show(o/1e3);return[{title:"Tests broken",items:t.broken.map(({test:o,commit:a,message:l})=>({
name:o,note:l,brokenBy:a}))},{title:"Tests mended",items:t.mended.map(n)},{title:"Tests removed",items:t.removed.map(n)},{title:"Files that lost most coverage",items:t.coverage_lost.map(vt)},{title:"Files that gained most coverage",items:t.coverage_gained.map(vt)},{title:"Lint by rule",items:t.lint.map(({rule:o,before:a,after:l})=>({name:o,note:`${(0,S.zD)(a)} \u2192 ${(0,S.zD)(l)}`}))},{title:"Slowest tests",items:t.slowest.map(({test:o,duration:a,before:l})=>({name:o,note:l===null?e(a):`${e(l)}\
 \u2192 ${e(a)}`}))},{title:"Flakiest tests since then",items:t.flakiest.map(({test:o,runs:a})=>({name:o,note:(0,S.hS)(a,"time")}))}].filter(({items:o})=>o.length>0)}function gt({broken:t,mended:n,removed:e,added:s}){const o={broken:t.length,mended:n.length,removed:e.length,added:s};return`Tests: ${Object.entries(o).map(([a,l])=>`${(0,S.zD)(l)} ${a}`).join(", ")}.`}function vt({path:t,before:n,after:e}){const s=`${(0,O.XD)((0,ht.pR)(e))} (${(0,S.zD)(e.covered)} of ${(0,S.zD)(e.total)})`;return{name:t,
note:n.total===0?`new, ${s}`:`${(0,O.XD)((0,ht.pR)(n))} \u2192 ${s}`}}const J=10,yt=5,Ut=20;function Ft({series:t,timeline:n,names:e},s){const{standing:o,findings:a}=(0,m.YP)(n),l=(0,h.TN)((0,f.yY)(n,a));return c`<header>
    <h1>${s}</h1>
    <p class="muted">
      ${o==="empty"?(0,h.TN)((0,f.VB)({names:e})):`${(0,f.OY)(t)}. Times are UTC.`}
    </p>
    <div class="standing ${o}">
      <strong>${f.CV[o]}</strong>
      ${l&&c`<p>${l}</p>`} ${et(nt(a))}
    </div>
  </header>`}function kt({repositoryUrl:t},n){const e=$t(n).map(({title:s,items:o})=>{const a=o.map(({name:l,note:i,brokenBy:r})=>c`<li class="row">
          <code>${(0,h.TN)(l,300)}</code>
          <span class="muted"
            >${r&&c`at ${G({commit:r},t)}${i&&": "}`}${(0,h.TN)(i??"",200)}</span
          >
        </li>`);return c`<article class="card">
      <h3>${s}</h3>
      ${wt(a,s,yt)}
    </article>`});return c`<section id="since">
    <div class="heading">
      <h2>Since ${(0,f.lY)(n.from,"day")}</h2>
      <p class="muted">
        From ${G(n.from,t)||"the checkpoint of that day"}. ${gt(n)}
      </p>
    </div>
    ${n.notices.map(s=>c`<p class="note">${(0,h.TN)(s)}</p>`)}
    <div class="cards">${e}</div>
  </section>`}function Wt({timeline:t,repositoryUrl:n}){const e=(0,m.cV)(t),s=e.slice(0,Ut).map(({checkpoint:o,findings:a})=>c`<li class="entry">
        <p>${(0,f.lY)(o)} ${G(o,n)}</p>
        ${et(nt(a))}
      </li>`);return Z("Where things broke",s,e.length,yt)}function zt({series:t}){const n=(0,m.Dm)(t),e=n.slice(0,J).map(({test:s,count:o,last:a})=>c`<li class="row">
        <code>${(0,h.TN)(s,300)}</code>
        <span class="muted">${(0,S.hS)(o,"time")}, last on ${(0,f.lY)(a,"day")}</span>
      </li>`);return Z("Flakiest tests",e,n.length)}function Vt({series:t,repositoryUrl:n}){const e=(0,m.D4)(t).map(({accept:s,checkpoint:o})=>c`<li class="entry">
        <p>${(0,f.lY)(s)} ${G(o??{},n)}</p>
        <p class="note accept">${(0,h.TN)(s.reason??"")||"No reason given"}</p>
      </li>`);return Z("Accepted drops",e,e.length)}function Kt({timeline:{runs:t},settings:n,repositoryUrl:e}){const s=t.slice(-J).reverse().map(o=>{const{time:a,place:l,figures:i,findings:r=[],accepted:$}=ut(o,n),w=new Set(o.findings.filter(F.fe).map(({rule:T})=>T));return c`<li>
        <details>
          <summary>
            <span>${a} ${G(o.checkpoint,e)}</span>
            <span class="worse">${(0,h.TN)([...w].join(", "),100)}</span>
            <span class="muted figures">${i}</span>
          </summary>
          <p class="muted">${l}</p>
          ${r.length>0?et(r):c`<p>No findings.</p>`}
          ${$&&c`<p class="note accept">Accepted: ${$}</p>`}
        </details>
      </li>`});return Z("Latest checkpoints",s,t.length)}function G(t,n){const[e,s]=[(0,O.Ax)(t.commit),pt(n,t.commit)];return e?c`${(0,f.LQ)(t)}${s?c`<a class="commit" href="${s}">${e}</a>`:c`<code>${e}</code>`}`:(0,f.LQ)(t)}function et(t){return t.map(({message:n,tone:e,names:s=[]})=>c`<div class="note ${e}">${n}${s.map(o=>c`<code>${o}</code>`)}</div>`)}function Z(t,n,e,s=J){return n.length>0&&c`<section>
      <div class="heading">
        <h2>${t}</h2>
        ${e>n.length&&c`<p class="muted">${n.length} of ${(0,S.zD)(e)}</p>`}
      </div>
      <div class="card">${wt(n,t,s)}</div>
    </section>`}function wt(t,n,e=J){const s=t.slice(e);return c`<ul class="list" aria-label="${n}">
      ${t.slice(0,e)}
    </ul>
    ${s.length>0&&c`<details class="more">
        <summary>${(0,S.zD)(s.length)} more</summary>
        <ul class="list">
          ${s}
        </ul>
      </details>`}`}const Gt="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";function Ht(t,n,e,s={}){const{repositoryUrl:o,since:a,responseCounts:l}=s,i=(0,f.f_)(t),r=`Quality trend${i===null?"":` of ${(0,h.TN)(i,100)}`}`,$=(0,m.hf)(t,n),w=(0,it.i)(t.checkpoints,n,l),T={...Mt($,w,n),commitsUrl:o&&`${o}/commit/`},N={series:t,timeline:$,settings:n,...s};return c`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${Gt}" />
        <link rel="icon" href="data:," />
        <title>${r}</title>
        ${new y(`<style>${e.style}</style>`)}
      </head>
      <body>
        <main>
          ${[Ft(N,r),Lt($,n),Wt(N),a&&kt(N,a),Yt(w.length),zt(N),Vt(N),Kt(N)]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${Bt} ${P("data",T)}
        ${new y(`<script type="module">${e.script}<\/script>`)}
      </body>
    </html>`.source}var Qt=d(9891),Xt=d(2877);const Jt=20,Zt=[{colour:"#2f81f7",dot:"\u{1F535}"},{colour:"#2da44e",dot:"\u{1F7E2}"}].flatMap(({colour:t,dot:n},e)=>{const s=L.Yo[e];return s?{metric:s.id,colour:t,legend:`${n} ${s.label.toLowerCase()}`}:[]});function qt(t){const n=Zt.filter(({metric:i})=>typeof t.at(-1)?.[i]=="number"),e=t.filter(i=>n.every(({metric:r})=>typeof i[r]=="number")).slice(-Jt);if(n.length===0||e.length<2)return null;const s=n.map(({metric:i})=>e.map(r=>Number((r[i]??0).
toFixed(2)))),o=Math.max(0,Math.floor(Math.min(...s.flat())/10-.25)*10),a=e.map((i,r)=>r===e.length-1?'"now"':`"${r+1-e.length}"`),l={xyChart:{width:720,height:240},themeVariables:{xyChart:{plotColorPalette:n.map(({colour:i})=>i).join(", ")}}};return["```mermaid",`%%{init: ${JSON.stringify(l)}}%%`,"xychart-beta",`  x-axis [${a.join(", ")}]`,`  y-axis "%" ${o} --> 100`,...s.map(i=>`  line [${i.join(", ")}]`),"```","",`<sub>${n.map(({legend:i})=>i).join(" \xB7 ")} \xB7 last ${e.length} checkpoints\
</sub>`].join(`
`)}var v=d(2495),_t=d(3183);const k=10,tn=50;function nn(t,n,e={}){const s=(0,f.f_)(t),o=`## Quality trend${s===null?"":` of ${(0,v.aY)(s)}`}`,a=(0,m.hf)(t,n),{standing:l,findings:i}=(0,m.YP)(a);if(l==="empty")return(0,v.qN)([o,`**${f.CV.empty}.** ${(0,v.CS)((0,f.VB)(e),1/0)}`]);const r=(w={})=>{const T=(0,O.Ax)(w.commit);return(0,f.LQ)(w)+(T?(0,v.nf)(T,pt(e.repositoryUrl,w.commit)):"")||O.Xk},$=(0,it.i)(t.checkpoints,n,e.responseCounts);return(0,v.qN)([o,`**${f.CV[l]}.** ${(0,f.OY)(t)}. ${(0,v.
CS)((0,f.yY)(a,i))}`.trim(),(0,v.fF)((0,F.jP)(i),k,St),(0,v.GW)((0,O.jq)(a.courses.map(f.Te))),(0,v.CS)((0,f.L)(a.courses)),qt((0,Qt.RS)(t.checkpoints,L.Yo)),e.since&&en(e.since,r),H("Where things broke",(0,v.fF)((0,m.cV)(a),k,({checkpoint:w,findings:T})=>`${(0,f.lY)(w)}, ${r(w)}: ${(0,F.jP)(T).slice(0,3).map(St).join(" ")}`)),H("Latest checkpoints",a.runs.length>0&&(0,v.tp)(on(a,r))),H("Latest conversations",$.length>0&&(0,v.tp)((0,_t.b)($.map(Xt.vJ)))),H("Accepted drops",sn(t,r)),H("Flakiest t\
ests",(0,v.fF)((0,m.Dm)(t),k,({test:w,count:T})=>`${(0,v.aY)(w)}: ${(0,S.hS)(T,"time")}`))])}function H(t,n){return n&&(0,v.qN)([`### ${t}`,n])}function St({message:t,inherited:n,names:e,count:s}){const o=e.length>0?` ${(0,S.yU)(e.map(a=>(0,v.aY)(a)),s)}.`:"";return`${(0,v.CS)(t)}${n?" (inherited)":""}${o}`}function en(t,n){return(0,v.qN)([`### Since ${(0,f.lY)(t.from,"day")} (${n(t.from)})`,[gt(t),...t.notices.map(e=>(0,v.CS)(e))].join(" "),...$t(t).flatMap(({title:e,items:s})=>[`**${e}**`,(0,v.
fF)(s,tn,({name:o,note:a,brokenBy:l})=>`${(0,v.aY)(o)}${l?`, at ${n({commit:l})}`:""}${a?`: ${(0,v.CS)(a,200)}`:""}`)])])}function sn(t,n){const e=(0,m.D4)(t).map(({accept:o,checkpoint:a})=>`- ${(0,f.lY)(o)}, ${n(a)}: ${(0,v.CS)(o.reason??"no reason given",1/0)}`),s=e.slice(k);return(0,v.qN)([e.slice(0,k).join(`
`),s.length>0&&(0,v.TM)((0,S.hS)(s.length,"earlier accept"),[s.join(`
`)])])}function on({runs:t,courses:n},e){const s=Math.max(0,t.length-k),o=t.slice(s).map(({checkpoint:a,findings:l,accept:i},r)=>[(0,f.lY)(a),e(a),...n.map(({measure:$,values:w})=>(0,v.CS)((0,O.vp)($,w[s+r]))),i?"accepted":(0,v.CS)([...new Set(l.filter(F.fe).map(({rule:$})=>$))].join(", "),200)]);return[["Time (UTC)","Commit",...n.map(({measure:a})=>(0,v.CS)(a.label,60)),"Errors"],...o]}var an=d(6657),rn=d(3233);async function ln(t){const n=await(0,I.OH)(process.cwd(),t),{settings:e}=n.config,{series:s,
...o}=await(0,rn.C)(n),a=t.since===void 0||s.checkpoints.length===0?void 0:await(await Promise.all([d.e(1993),d.e(5400),d.e(5183)]).then(d.bind(d,5183))).changesSince(n,s,t.since),l=(n.repository&&await z(n.root))??void 0,i={...o,since:a,repositoryUrl:l},[r,$]=[t.html,t.badge].map(j=>j===void 0?null:(0,A.resolve)(j)),w=new Map([[n.shared.path,"the history"],[n.configPath,"the configuration"]]),T=[{flag:"--html",path:r,render:()=>Ht(s,e,B(),i)},{flag:"--badge",path:$,render:()=>bt(s,e)}].flatMap(
({flag:j,path:x,render:ot})=>{if(!x)return[];const Tt=w.get(x);if(Tt)throw new u.P(`${j} would overwrite ${Tt}, ${x}. Name another file.`);return w.set(x,`the file of ${j}`),{flag:j,path:x,text:ot()}});for(const{flag:j,path:x,text:ot}of T)await cn(j,x,ot);const N=nn(s,e,i),{names:Ot}=o,dn={name:n.name,checkpoints:s.checkpoints.length,markdown:N,html:r,badge:$,since:a,names:Ot},st=T.map(({path:j})=>`Wrote ${j}`),un=Ot?[...st,`It shows no checkpoint. ${(0,f.VB)(o)}`]:st;return(0,an.RS)(t,dn,()=>st.
length>0?un.map(j=>(0,h.BP)(j)).join(`
`):N),0}async function cn(t,n,e){try{await(0,R.mkdir)((0,A.dirname)(n),{recursive:!0}),await(0,R.writeFile)(n,`${e}
`)}catch(s){throw new u.P(`${t} could not write ${n} (${(0,u.b)(s)}). Name a file that can be written.`)}}}),9891:((at,Y,d)=>{d.d(Y,{RS:()=>I,bq:()=>D,h5:()=>V});var R=d(4657),A=d(6239),W=d(3265),z=d(1729);const f=30;function V(u){const{timestamp:p,commit:g=null,coverage:m,test_pass_rate:y,tests:c=null,lint:C,duration:P,metrics:h}=u,M=u.coverage_counts?.unit??null;return{timestamp:p,commit:g,coverage:m,coverage_unit:M,test_pass_rate:y,tests:c,lint:C,duration:P,metrics:h}}function D(u,{metrics:p}){
const g=(0,W.d6)(u.checkpoints.slice(-1),p),m=(0,z.Bx)(u),y=g.filter(({better:c})=>c!==null);return{peak:B(y,c=>(0,A.XC)(c,m)),trend:I(u.checkpoints,g),metric_settings:E(p)}}function E(u){return u&&Object.fromEntries(Object.entries(u).map(([p,{better:g,unit:m}])=>[p,{better:g,unit:m}]))}function B(u,p){return Object.fromEntries(u.map(g=>[g.id,p(g)]))}function I(u,p){const g=u.filter(({partial:c})=>!c).slice(-f),m=new Map(p.map(c=>[c,(0,R.RO)(c,g)])),y=(c,C)=>m.get(C)?.find(({checkpoint:P})=>P===
c)?.value??null;return g.map(c=>Object.assign({commit:c.commit??null},B(p,C=>y(c,C))))}}),4524:((at,Y,d)=>{d.d(Y,{Dx:()=>I,K7:()=>z,ME:()=>D,bY:()=>B,yZ:()=>E});var R=d(9766),A=d(4404);const W=3;function z({tests:u,evidence:p,evidence_count:g},m){const y=(u.length>0?(0,R.Mr)(p):p.map(h=>[h])).slice(0,m),c=g<=m?m:W,C=new Set(y.flatMap(h=>h.slice(0,c))),P=y.map(h=>f(h,c));return{items:P,more:g-P.reduce((h,{count:M})=>h+M,0),rest:p.filter(h=>!C.has(h))}}function f(u,p){const[g,m]=[u.slice(0,p),(0,R.
$d)(u)];if(m===1)return{shown:g,count:m};const{message:y,source:c,expected:C,actual:P}=u[0]??{},h=u.every(b=>b.message===y&&b.expected===C&&b.actual===P),M=({label:b,file:K,line:q,end_line:_})=>({label:b,file:K,line:q,end_line:_}),U=b=>!h&&(b===0||m<=p);return{count:m,shared:h?{message:y,source:c,expected:C,actual:P}:{source:c},shown:g.map((b,K)=>U(K)?{...b,source:void 0}:M(b))}}const V={value:u=>(0,A.BP)(u,200)||'""',place:({file:u,line:p})=>`${(0,A.BP)(u,200)}:${p}`};function D({expected:u,actual:p,
source:g},{rule:m},y=V){const c=m==="expectation-changed"?"now gets":"got";return[u!==void 0&&`expected ${y.value(u)}`,p!==void 0&&`${c} ${y.value(p)}`,g&&`at ${y.place(g)}`].filter(Boolean).join(", ")}function E({file:u,message:p},{rule:g}){return g==="not-checked"&&u===void 0&&p!==void 0}function B({findings:u,inherited_tests:p}){const g=new Set(u.flatMap(({tests:m})=>m));return p.filter(m=>!g.has(m))}function I({line:u,end_line:p}){return u===void 0?"":p!==void 0&&p>u?`${u}-${p}`:String(u)}})};
