export const id=5916,ids=[5916],modules={5916:((it,B,d)=>{d.r(B),d.d(B,{report:()=>ln});var D=d(1455),R=d(6760),A=d(6069),F=d(3073);async function W(t){const e=(await(0,F.Ii)(t,["config","--get","remote.origin.url"])??"").replace(/^([\w.-]+@[\w.-]+):\/?/,"ssh://$1/");if(!URL.canParse(e))return null;const{protocol:s,host:o,hostname:a,pathname:l}=new URL(e),i=l.replace(/(\.git)?\/*$/,"");return s==="https:"?`https://${o}${i}`:s==="ssh:"?`https://${a}${i}`:null}var z=d(950),I=d(632),w=d(9239);class M{source;constructor(n){
this.source=n}}function f(t,...n){const e=t.map(s=>s.replace(/\n\s+/g,`
`));return new M(String.raw({raw:e},...n.map(m)))}function m(t){return Array.isArray(t)?t.map(m).join(""):t instanceof M?t.source:t===!1?"":String(t??"").replace(/[&<>"']/g,n=>`&#${n.charCodeAt(0)};`)}function p(t,n){const e=JSON.stringify(n).replaceAll("<","\\u003c");return new M(`<script type="application/json" id="${m(t)}">${e}<\/script>`)}var u=d(4404),c=d(2345);const[y,$,N,E]=["#767676","#2e8540","#a86500","#d1332e"],S={empty:{colour:y},first:{colour:$},degraded:{colour:E,word:"degraded"},unjudged:{
colour:y,word:"not judged"},unchecked:{colour:N,word:"not fully checked"},inherited:{colour:N,word:"still degraded"},accepted:{colour:$},warning:{colour:$},holding:{colour:$}},L=[{measure:z.v,word:"covered"},{measure:I.s,word:"passing"}],tt=6.3,b=6;function V(t,n){const e=(0,w.hf)(t,n),{colour:s,word:o}=S[(0,w.YP)(e).standing],a=e.runs.at(-1)?.checkpoint,l=L.map(({measure:v,word:T})=>{const j=a?v.valueOf(a):null;return j!==null&&`${v.show(j)} ${T}`}),i=[o,...l].filter(Boolean).join(" \xB7 "),r=(0,c.
f_)(t),h=r===null?"quality":`quality (${(0,u.TN)(r,40)})`;return nt(h,i||"no data",i?s:y).source}function nt(t,n,e){const s=l=>Math.round(l.length*tt)+2*b,o=(l,i,r)=>f`<rect x="${i}" width="${s(l)}" height="20" fill="${r}"/>
      <text x="${i+b}" y="14" fill="#fff" textLength="${s(l)-2*b}">${l}</text>`,a=s(t)+s(n);return f`<svg xmlns="http://www.w3.org/2000/svg" width="${a}" height="20" role="img" aria-label="${t}: ${n}">
    <clipPath id="corners"><rect width="${a}" height="20" rx="3"/></clipPath>
    <g clip-path="url(#corners)" font-family="Verdana,Geneva,DejaVu Sans,sans-serif" font-size="11">
      ${o(t,0,"#555")}${o(n,s(t),e)}
    </g>
  </svg>`}var Q=d(4414),O=d(697),Tt=d(4657),rt=d(8395),x=d(3265),U=d(4699),C=d(2969);const bt=10,Nt=5,lt=6;function jt(t,n,e){const s=new Set(n.flatMap(i=>i.turns)),o=[...t.runs,...t.steps.filter(({checkpoint:i})=>i.partial&&s.has(i))],a=new Map(o.map(({checkpoint:i},r)=>[i,r])),l=new Set(n.map(i=>i.turns.find(({partial:r})=>!r)));return{points:o.map(i=>({...ut(i,e),...l.has(i.checkpoint)&&{startsConversation:!0}})),trends:ct(t).map((i,r)=>({id:dt(i.measure,r),...Pt(i,t.runs,e)})),conversations:n.
map((i,r)=>Mt(i,r+1,o,a)).reverse()}}function ct({courses:t}){return t.filter(({values:n})=>n.some(e=>e!==null))}function dt(t,n){return x.sF.includes(t)?t.id:`metric-${n}`}function X(t){return`line-${x.sF.includes(t)?x.sF.indexOf(t)%(lt-1):lt-1}`}function et(t){const n=(0,U.jP)(t),e=n.slice(0,bt).map(({message:s,level:o,inherited:a,names:l,count:i})=>{const r=l.slice(0,Nt).map(h=>(0,u.TN)(h,200));return{message:`${(0,u.TN)(s,300)}${a?" (inherited)":""}`,tone:a?"inherited":o==="error"?"error":"w\
arning",...r.length>0&&{names:i>r.length?[...r,`and ${(0,O.zD)(i-r.length)} more`]:r}}});return n.length>e.length?[...e,{message:`and ${n.length-e.length} more`,tone:"warning"}]:e}function ut({checkpoint:t,findings:n,accept:e},s){const{responseCount:o,unjudged:a}=t,l=[...et(n),...a?[{message:`Not judged: ${(0,u.TN)(a,300)}`,tone:"warning"}]:[]];return{time:(0,c.lY)(t),work:(0,c.LQ)(t)||void 0,commit:(0,C.Ax)(t.commit)?t.commit:void 0,place:[(0,u.TN)(t.branch??"",60),t.pullRequest!==void 0&&`pull\
 request ${t.pullRequest}`,o!==null&&!t.run&&`response ${o}`,t.partial&&"partial run",t.backfilled&&"measured later"].filter(Boolean).join(" \xB7 "),figures:(0,u.TN)((0,C.pU)(t.partial?{...t,coverage:null}:t,s.metrics),500),findings:l.length>0?l:void 0,accepted:e&&((0,u.TN)(e.reason??"")||"no reason given")}}function J(t){return t===null?null:Number(t.toPrecision(Math.abs(t)<1e3?5:12))}function mt({id:t},n){return n.flatMap((e,s)=>e?.findings.some(o=>(0,U.fe)(o)&&o.measure===t)?s:[])}function Pt(t,n,{
threshold:e}){const{measure:s,values:o,peaks:a}=t,l=mt(s,n),i=(r,h)=>r===null||n[h]?.checkpoint.backfilled?null:J(Math.max(0,r-e));return{colour:X(s),unit:s.unit.length===1?s.unit:"",leastRange:(0,C.HC)(s,(0,rt.BR)(o.map(r=>Math.abs(r??0)))),values:o.map(J),peaks:a.map(J),floors:s.gate&&a.map(i),errors:l,falls:Et(t,l)}}function Et({measure:t,values:n},e){const s=a=>{const[l=null,i=null]=[n[a-1],n[a]];return l!==null&&i!==null&&(0,rt.Or)((0,Tt.ut)(t,l,i),0)},o=e.filter((a,l)=>e[l-1]!==a-1&&s(a)).
map(a=>{for(;s(a-1);)a--;return a});return[...new Set(o)]}function Mt({turns:t,responses:n,fellAt:e},s,o,a){const l=[...new Map(t.map(r=>[r.responseCount??0,r]))].sort(([r],[h])=>r-h),i=l.map(([,r])=>a.get(r)??0);return{title:`Conversation ${s} \xB7 ${t[0]?(0,c.lY)(t[0],"second"):""}`,outcome:e===null?`Held for ${(0,O.hS)(n,"response")}`:`Began to fall at response ${e} of ${n}`,fellAt:e,responses:l.map(([r])=>r),lines:x.Yo.map(r=>({colour:X(r),values:l.map(([,h])=>h.partial&&r!==I.s?null:J(r.valueOf(
h))),errors:mt(r,i.map(h=>o[h]))})),points:i}}const ft="The arrow keys read its points, and Enter opens one.";function Dt(t,{threshold:n}){const e=ct(t);return e.length>0&&f`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${e.map(Rt)}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${(0,O.hS)(n,"point")} of it</li>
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
    </section>`}function Rt(t,n){const{measure:e,now:s,change:o,peak:a}=(0,c.Te)(t),l=o===null?"":(0,C.eO)(e,o),r=o===null||l===C.XG||e.better===null?"muted":o>0==(e.better==="higher")?"better":"worse",h=(0,u.TN)(e.label,60);return f`<div class="figure ${X(e)}">
    <div class="reading">
      <h3>${h}</h3>
      <p class="now">
        ${(0,C.vp)(e,s)}
        <span class="${r}" title="Since the checkpoint before">${l}</span>
      </p>
      <p class="muted best">
        ${a!==null&&`${(0,C.Mk)([e])} ${e.show(a)}${t.peakNote?`, ${t.peakNote}`:""}`}
      </p>
    </div>
    <div
      class="chart"
      id="${dt(e,n)}"
      tabindex="0"
      role="application"
      aria-label="${h} over time. ${ft}"
    ></div>
  </div>`}function At(t){return t>0&&f`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          ${x.Yo.map(n=>f`<li class="line ${X(n)}">${n.label}</li>`)}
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
    </section>`}const Lt=f`<aside id="details" tabindex="-1" aria-label="Checkpoint">
  <div class="controls">
    <button type="button" data-key="PageUp" aria-label="Previous finding">«</button>
    <button type="button" data-key="ArrowLeft" aria-label="Previous checkpoint">‹</button>
    <button type="button" data-key="ArrowRight" aria-label="Next checkpoint">›</button>
    <button type="button" data-key="PageDown" aria-label="Next finding">»</button>
    <button type="button" data-key="Escape">Close</button>
  </div>
  <div role="status"></div>
</aside>`;var mn=d(4524);function fn(t,n,e){const s=e.file?.split("/")??[""],o=s.some(i=>/^\.{0,2}$|:|\p{Cs}/u.test(i));if(!t||!n||!shortCommit(n)||o)return;const a=linesOf(e),l=a?`#L${a.replace("-","-L")}`:"";return`${t}/blob/${n}/${s.map(encodeURIComponent).join("/")}${l}`}function pt(t,n){return t&&n&&(0,C.Ax)(n)?`${t}/commit/${n}`:void 0}var xt=d(1140),ht=d(3574);function $t(t){const n=o=>({name:o}),e=o=>xt.k.show(o/1e3);return[{title:"Tests broken",items:t.broken.map(({test:o,commit:a,message:l})=>({
name:o,note:l,brokenBy:a}))},{title:"Tests mended",items:t.mended.map(n)},{title:"Tests removed",items:t.removed.map(n)},{title:"Files that lost most coverage",items:t.coverage_lost.map(vt)},{title:"Files that gained most coverage",items:t.coverage_gained.map(vt)},{title:"Lint by rule",items:t.lint.map(({rule:o,before:a,after:l})=>({name:o,note:`${(0,O.zD)(a)} \u2192 ${(0,O.zD)(l)}`}))},{title:"Slowest tests",items:t.slowest.map(({test:o,duration:a,before:l})=>({name:o,note:l===null?e(a):`${e(l)}\
 \u2192 ${e(a)}`}))},{title:"Flakiest tests since then",items:t.flakiest.map(({test:o,runs:a})=>({name:o,note:(0,O.hS)(a,"time")}))}].filter(({items:o})=>o.length>0)}function gt({broken:t,mended:n,removed:e,added:s}){const o={broken:t.length,mended:n.length,removed:e.length,added:s};return`Tests: ${Object.entries(o).map(([a,l])=>`${(0,O.zD)(l)} ${a}`).join(", ")}.`}function vt({path:t,before:n,after:e}){const s=`${(0,C.XD)((0,ht.pR)(e))} (${(0,O.zD)(e.covered)} of ${(0,O.zD)(e.total)})`;return{name:t,
note:n.total===0?`new, ${s}`:`${(0,C.XD)((0,ht.pR)(n))} \u2192 ${s}`}}const Z=10,yt=5,Yt=20;function Bt({series:t,timeline:n,names:e},s){const{standing:o,findings:a}=(0,w.YP)(n),l=(0,u.TN)((0,c.yY)(n,a));return f`<header>
    <h1>${s}</h1>
    <p class="muted">
      ${o==="empty"?(0,u.TN)((0,c.VB)({names:e})):`${(0,c.OY)(t)}. Times are UTC.`}
    </p>
    <div class="standing ${o}">
      <strong>${c.CV[o]}</strong>
      ${l&&f`<p>${l}</p>`} ${st(et(a))}
    </div>
  </header>`}function It({repositoryUrl:t},n){const e=$t(n).map(({title:s,items:o})=>{const a=o.map(({name:l,note:i,brokenBy:r})=>f`<li class="row">
          <code>${(0,u.TN)(l,300)}</code>
          <span class="muted"
            >${r&&f`at ${K({commit:r},t)}${i&&": "}`}${(0,u.TN)(i??"",200)}</span
          >
        </li>`);return f`<article class="card">
      <h3>${s}</h3>
      ${wt(a,s,yt)}
    </article>`});return f`<section id="since">
    <div class="heading">
      <h2>Since ${(0,c.lY)(n.from,"day")}</h2>
      <p class="muted">
        From ${K(n.from,t)||"the checkpoint of that day"}. ${gt(n)}
      </p>
    </div>
    ${n.notices.map(s=>f`<p class="note">${(0,u.TN)(s)}</p>`)}
    <div class="cards">${e}</div>
  </section>`}function Ut({timeline:t,repositoryUrl:n}){const e=(0,w.cV)(t),s=e.slice(0,Yt).map(({checkpoint:o,findings:a})=>f`<li class="entry">
        <p>${(0,c.lY)(o)} ${K(o,n)}</p>
        ${st(et(a))}
      </li>`);return q("Where things broke",s,e.length,yt)}function kt({series:t}){const n=(0,w.Dm)(t),e=n.slice(0,Z).map(({test:s,count:o,last:a})=>f`<li class="row">
        <code>${(0,u.TN)(s,300)}</code>
        <span class="muted">${(0,O.hS)(o,"time")}, last on ${(0,c.lY)(a,"day")}</span>
      </li>`);return q("Flakiest tests",e,n.length)}function Ft({series:t,repositoryUrl:n}){const e=(0,w.D4)(t).map(({accept:s,checkpoint:o})=>f`<li class="entry">
        <p>${(0,c.lY)(s)} ${K(o??{},n)}</p>
        <p class="note accept">${(0,u.TN)(s.reason??"")||"No reason given"}</p>
      </li>`);return q("Accepted drops",e,e.length)}function Wt({timeline:{runs:t},settings:n,repositoryUrl:e}){const s=t.slice(-Z).reverse().map(o=>{const{time:a,place:l,figures:i,findings:r=[],accepted:h}=ut(o,n),v=new Set(o.findings.filter(U.fe).map(({rule:T})=>T));return f`<li>
        <details>
          <summary>
            <span>${a} ${K(o.checkpoint,e)}</span>
            <span class="worse">${(0,u.TN)([...v].join(", "),100)}</span>
            <span class="muted figures">${i}</span>
          </summary>
          <p class="muted">${l}</p>
          ${r.length>0?st(r):f`<p>No findings.</p>`}
          ${h&&f`<p class="note accept">Accepted: ${h}</p>`}
        </details>
      </li>`});return q("Latest checkpoints",s,t.length)}function K(t,n){const[e,s]=[(0,C.Ax)(t.commit),pt(n,t.commit)];return e?f`${(0,c.LQ)(t)}${s?f`<a class="commit" href="${s}">${e}</a>`:f`<code>${e}</code>`}`:(0,c.LQ)(t)}function st(t){return t.map(({message:n,tone:e,names:s=[]})=>f`<div class="note ${e}">${n}${s.map(o=>f`<code>${o}</code>`)}</div>`)}function q(t,n,e,s=Z){return n.length>0&&f`<section>
      <div class="heading">
        <h2>${t}</h2>
        ${e>n.length&&f`<p class="muted">${n.length} of ${(0,O.zD)(e)}</p>`}
      </div>
      <div class="card">${wt(n,t,s)}</div>
    </section>`}function wt(t,n,e=Z){const s=t.slice(e);return f`<ul class="list" aria-label="${n}">
      ${t.slice(0,e)}
    </ul>
    ${s.length>0&&f`<details class="more">
        <summary>${(0,O.zD)(s.length)} more</summary>
        <ul class="list">
          ${s}
        </ul>
      </details>`}`}const zt="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";function Vt(t,n,e,s={}){const{repositoryUrl:o,since:a,responseCounts:l}=s,i=(0,c.f_)(t),r=`Quality trend${i===null?"":` of ${(0,u.TN)(i,100)}`}`,h=(0,w.hf)(t,n),v=(0,Q.i)(t.checkpoints,n,l),T={...jt(h,v,n),commitsUrl:o&&`${o}/commit/`},j={series:t,timeline:h,settings:n,...s};return f`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${zt}" />
        <link rel="icon" href="data:," />
        <title>${r}</title>
        ${new M(`<style>${e.style}</style>`)}
      </head>
      <body>
        <main>
          ${[Bt(j,r),Dt(h,n),Ut(j),a&&It(j,a),At(v.length),kt(j),Ft(j),Wt(j)]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${Lt} ${p("data",T)}
        ${new M(`<script type="module">${e.script}<\/script>`)}
      </body>
    </html>`.source}var Kt=d(3024);const _=t=>(0,Kt.readFileSync)(t,"utf8"),G=t=>_(t).replace(/^import .*\n|^export /gm,"");function Gt(){return{style:[_(d.ab+"uPlot.min.css"),_(d.ab+"page.css")].join(`
`),script:[_(d.ab+"uPlot.iife.min.js"),G(d.ab+"dom.js"),G(d.ab+"details.js"),G(d.ab+"zoom.js"),G(d.ab+"picking.js"),G(d.ab+"charts.js")].join(`
`)}}var Ht=d(4213),Qt=d(6181);const Xt=20,Jt=[{colour:"#2f81f7",dot:"\u{1F535}"},{colour:"#2da44e",dot:"\u{1F7E2}"}].flatMap(({colour:t,dot:n},e)=>{const s=x.Yo[e];return s?{metric:s.id,colour:t,legend:`${n} ${s.label.toLowerCase()}`}:[]});function Zt(t){const n=Jt.filter(({metric:i})=>typeof t.at(-1)?.[i]=="number"),e=t.filter(i=>n.every(({metric:r})=>typeof i[r]=="number")).slice(-Xt);if(n.length===0||e.length<2)return null;const s=n.map(({metric:i})=>e.map(r=>Number((r[i]??0).toFixed(2)))),o=Math.
max(0,Math.floor(Math.min(...s.flat())/10-.25)*10),a=e.map((i,r)=>r===e.length-1?'"now"':`"${r+1-e.length}"`),l={xyChart:{width:720,height:240},themeVariables:{xyChart:{plotColorPalette:n.map(({colour:i})=>i).join(", ")}}};return["```mermaid",`%%{init: ${JSON.stringify(l)}}%%`,"xychart-beta",`  x-axis [${a.join(", ")}]`,`  y-axis "%" ${o} --> 100`,...s.map(i=>`  line [${i.join(", ")}]`),"```","",`<sub>${n.map(({legend:i})=>i).join(" \xB7 ")} \xB7 last ${e.length} checkpoints</sub>`].join(`
`)}var g=d(2495),qt=d(3183);const k=10,_t=50;function tn(t,n,e={}){const s=(0,c.f_)(t),o=`## Quality trend${s===null?"":` of ${(0,g.aY)(s)}`}`,a=(0,w.hf)(t,n),{standing:l,findings:i}=(0,w.YP)(a);if(l==="empty")return(0,g.qN)([o,`**${c.CV.empty}.** ${(0,g.CS)((0,c.VB)(e),1/0)}`]);const r=(v={})=>{const T=(0,C.Ax)(v.commit);return(0,c.LQ)(v)+(T?(0,g.nf)(T,pt(e.repositoryUrl,v.commit)):"")||C.Xk},h=(0,Q.i)(t.checkpoints,n,e.responseCounts);return(0,g.qN)([o,`**${c.CV[l]}.** ${(0,c.OY)(t)}. ${(0,g.CS)(
(0,c.yY)(a,i))}`.trim(),(0,g.fF)((0,U.jP)(i),k,St),(0,g.GW)((0,C.jq)(a.courses.map(c.Te))),(0,g.CS)((0,c.L)(a.courses)),Zt((0,Qt.RS)(t.checkpoints,x.Yo)),e.since&&nn(e.since,r),H("Where things broke",(0,g.fF)((0,w.cV)(a),k,({checkpoint:v,findings:T})=>`${(0,c.lY)(v)}, ${r(v)}: ${(0,U.jP)(T).slice(0,3).map(St).join(" ")}`)),H("Latest checkpoints",a.runs.length>0&&(0,g.tp)(sn(a,r))),H("Latest conversations",h.length>0&&(0,g.tp)((0,qt.b)(h.map(Ht.vJ)))),H("Accepted drops",en(t,r)),H("Flakiest tests",
(0,g.fF)((0,w.Dm)(t),k,({test:v,count:T})=>`${(0,g.aY)(v)}: ${(0,O.hS)(T,"time")}`))])}function H(t,n){return n&&(0,g.qN)([`### ${t}`,n])}function St({message:t,inherited:n,names:e,count:s}){const o=e.length>0?` ${(0,O.yU)(e.map(a=>(0,g.aY)(a)),s)}.`:"";return`${(0,g.CS)(t)}${n?" (inherited)":""}${o}`}function nn(t,n){return(0,g.qN)([`### Since ${(0,c.lY)(t.from,"day")} (${n(t.from)})`,[gt(t),...t.notices.map(e=>(0,g.CS)(e))].join(" "),...$t(t).flatMap(({title:e,items:s})=>[`**${e}**`,(0,g.fF)(s,
_t,({name:o,note:a,brokenBy:l})=>`${(0,g.aY)(o)}${l?`, at ${n({commit:l})}`:""}${a?`: ${(0,g.CS)(a,200)}`:""}`)])])}function en(t,n){const e=(0,w.D4)(t).map(({accept:o,checkpoint:a})=>`- ${(0,c.lY)(o)}, ${n(a)}: ${(0,g.CS)(o.reason??"no reason given",1/0)}`),s=e.slice(k);return(0,g.qN)([e.slice(0,k).join(`
`),s.length>0&&(0,g.TM)((0,O.hS)(s.length,"earlier accept"),[s.join(`
`)])])}function sn({runs:t,courses:n},e){const s=Math.max(0,t.length-k),o=t.slice(s).map(({checkpoint:a,findings:l,accept:i},r)=>[(0,c.lY)(a),e(a),...n.map(({measure:h,values:v})=>(0,g.CS)((0,C.vp)(h,v[s+r]))),i?"accepted":(0,g.CS)([...new Set(l.filter(U.fe).map(({rule:h})=>h))].join(", "),200)]);return[["Time (UTC)","Commit",...n.map(({measure:a})=>(0,g.CS)(a.label,60)),"Errors"],...o]}var on=d(8568),an=d(6657),rn=d(3233);async function ln(t){const n=await(0,on.O)(process.cwd(),t),{settings:e}=n.
config,{series:s,...o}=await(0,rn.C)(n),a=t.since===void 0||s.checkpoints.length===0?void 0:await(await Promise.all([d.e(5594),d.e(5848)]).then(d.bind(d,174))).changesSince(n,t.since),l=(n.repository&&await W(n.root))??void 0,i={...o,since:a,repositoryUrl:l},[r,h]=[t.html,t.badge].map(P=>P===void 0?null:(0,R.resolve)(P)),v=new Map([[n.shared.path,"the history"],[n.configPath,"the configuration"]]),T=[{flag:"--html",path:r,render:()=>Vt(s,e,Gt(),i)},{flag:"--badge",path:h,render:()=>V(s,e)}].flatMap(
({flag:P,path:Y,render:at})=>{if(!Y)return[];const Ct=v.get(Y);if(Ct)throw new A.P_(`${P} would overwrite ${Ct}, ${Y}. Name another file.`);return v.set(Y,`the file of ${P}`),{flag:P,path:Y,text:at()}});for(const{flag:P,path:Y,text:at}of T)await cn(P,Y,at);const j=tn(s,e,i),{names:Ot}=o,dn={name:n.name,checkpoints:s.checkpoints.length,markdown:j,html:r,badge:h,since:a,names:Ot},ot=T.map(({path:P})=>`Wrote ${P}`),un=Ot?[...ot,`It shows no checkpoint. ${(0,c.VB)(o)}`]:ot;return(0,an.RS)(t,dn,()=>ot.
length>0?un.map(P=>(0,u.BP)(P)).join(`
`):j),0}async function cn(t,n,e){try{await(0,D.mkdir)((0,R.dirname)(n),{recursive:!0}),await(0,D.writeFile)(n,`${e}
`)}catch(s){throw new A.P_(`${t} could not write ${n} (${(0,A.bD)(s)}). Name a file that can be written.`)}}}),6181:((it,B,d)=>{d.d(B,{RS:()=>f,bq:()=>I,h5:()=>z});var D=d(4657),R=d(6239),A=d(3265),F=d(1433);const W=30;function z(m){const{timestamp:p,commit:u=null,coverage:c,test_pass_rate:y,tests:$=null,lint:N,duration:E,metrics:S}=m,L=m.coverageCounts?.unit??null;return{timestamp:p,commit:u,coverage:c,coverage_unit:L,test_pass_rate:y,tests:$,lint:N,duration:E,metrics:S}}function I(m,{metrics:p}){
const u=(0,A.d6)(m.checkpoints.slice(-1),p),c=(0,F.Bx)(m),y=u.filter(({better:$})=>$!==null);return{peak:M(y,$=>(0,R.XC)($,c)),trend:f(m.checkpoints,u),metric_settings:w(p)}}function w(m){return m&&Object.fromEntries(Object.entries(m).map(([p,{better:u,unit:c}])=>[p,{better:u,unit:c}]))}function M(m,p){return Object.fromEntries(m.map(u=>[u.id,p(u)]))}function f(m,p){const u=m.filter(({partial:$})=>!$).slice(-W),c=new Map(p.map($=>[$,(0,D.RO)($,u)])),y=($,N)=>c.get(N)?.find(({checkpoint:E})=>E===
$)?.value??null;return u.map($=>Object.assign({commit:$.commit??null},M(p,N=>y($,N))))}}),4524:((it,B,d)=>{d.d(B,{Dx:()=>f,K7:()=>F,ME:()=>I,bY:()=>M,yZ:()=>w});var D=d(5552),R=d(4404);const A=3;function F({tests:m,evidence:p,evidence_count:u},c){const y=(m.length>0?(0,D.Mr)(p):p.map(S=>[S])).slice(0,c),$=u<=c?c:A,N=new Set(y.flatMap(S=>S.slice(0,$))),E=y.map(S=>W(S,$));return{items:E,more:u-E.reduce((S,{count:L})=>S+L,0),rest:p.filter(S=>!N.has(S))}}function W(m,p){const[u,c]=[m.slice(0,p),(0,D.
$d)(m)];if(c===1)return{shown:u,count:c};const{message:y,source:$,expected:N,actual:E}=m[0]??{},S=m.every(b=>b.message===y&&b.expected===N&&b.actual===E),L=({label:b,file:V,line:nt,end_line:Q})=>({label:b,file:V,line:nt,end_line:Q}),tt=b=>!S&&(b===0||c<=p);return{count:c,shared:S?{message:y,source:$,expected:N,actual:E}:{source:$},shown:u.map((b,V)=>tt(V)?{...b,source:void 0}:L(b))}}const z={value:m=>(0,R.BP)(m,200)||'""',place:({file:m,line:p})=>`${(0,R.BP)(m,200)}:${p}`};function I({expected:m,
actual:p,source:u},{rule:c},y=z){const $=c==="expectation-changed"?"now gets":"got";return[m!==void 0&&`expected ${y.value(m)}`,p!==void 0&&`${$} ${y.value(p)}`,u&&`at ${y.place(u)}`].filter(Boolean).join(", ")}function w({file:m,message:p},{rule:u}){return u==="not-checked"&&m===void 0&&p!==void 0}function M({findings:m,inherited_tests:p}){const u=new Set(m.flatMap(({tests:c})=>c));return p.filter(c=>!u.has(c))}function f({line:m,end_line:p}){return m===void 0?"":p!==void 0&&p>m?`${m}-${p}`:String(
m)}})};
