export const id=5916,ids=[5916],modules={5916:((it,B,u)=>{u.r(B),u.d(B,{report:()=>ln});var R=u(1455),A=u(6760),L=u(6069),F=u(3073);async function W(t){const e=(await(0,F.Ii)(t,["config","--get","remote.origin.url"])??"").replace(/^([\w.-]+@[\w.-]+):\/?/,"ssh://$1/");if(!URL.canParse(e))return null;const{protocol:s,host:o,hostname:a,pathname:l}=new URL(e),i=l.replace(/(\.git)?\/*$/,"");return s==="https:"?`https://${o}${i}`:s==="ssh:"?`https://${a}${i}`:null}var z=u(950),I=u(632),O=u(9239);class D{source;constructor(n){
this.source=n}}function f(t,...n){const e=t.map(s=>s.replace(/\n\s+/g,`
`));return new D(String.raw({raw:e},...n.map(w)))}function w(t){return Array.isArray(t)?t.map(w).join(""):t instanceof D?t.source:t===!1?"":String(t??"").replace(/[&<>"']/g,n=>`&#${n.charCodeAt(0)};`)}function m(t,n){const e=JSON.stringify(n).replaceAll("<","\\u003c");return new D(`<script type="application/json" id="${w(t)}">${e}<\/script>`)}var c=u(4404),d=u(2345);const[g,h,v,N]=["#767676","#2e8540","#a86500","#d1332e"],j={empty:{colour:g},first:{colour:h},degraded:{colour:N,word:"degraded"},unjudged:{
colour:g,word:"not judged"},unchecked:{colour:v,word:"not fully checked"},inherited:{colour:v,word:"still degraded"},accepted:{colour:h},warning:{colour:h},holding:{colour:h}},C=[{measure:z.v,word:"covered"},{measure:I.s,word:"passing"}],V=6.3,K=6;function P(t,n){const e=(0,O.hf)(t,n),{colour:s,word:o}=j[(0,O.YP)(e).standing],a=e.runs.at(-1)?.checkpoint,l=C.map(({measure:y,word:b})=>{const E=a?y.valueOf(a):null;return E!==null&&`${y.show(E)} ${b}`}),i=[o,...l].filter(Boolean).join(" \xB7 "),r=(0,d.
f_)(t),p=r===null?"quality":`quality (${(0,c.TN)(r,40)})`;return G(p,i||"no data",i?s:g).source}function G(t,n,e){const s=l=>Math.round(l.length*V)+2*K,o=(l,i,r)=>f`<rect x="${i}" width="${s(l)}" height="20" fill="${r}"/>
      <text x="${i+K}" y="14" fill="#fff" textLength="${s(l)-2*K}">${l}</text>`,a=s(t)+s(n);return f`<svg xmlns="http://www.w3.org/2000/svg" width="${a}" height="20" role="img" aria-label="${t}: ${n}">
    <clipPath id="corners"><rect width="${a}" height="20" rx="3"/></clipPath>
    <g clip-path="url(#corners)" font-family="Verdana,Geneva,DejaVu Sans,sans-serif" font-size="11">
      ${o(t,0,"#555")}${o(n,s(t),e)}
    </g>
  </svg>`}var J=u(4414),S=u(697),Tt=u(4657),rt=u(8395),Y=u(3265),U=u(4699),T=u(2969);const bt=10,Nt=5,lt=6;function jt(t,n,e){const s=new Set(n.flatMap(i=>i.turns)),o=[...t.runs,...t.steps.filter(({checkpoint:i})=>i.partial&&s.has(i))],a=new Map(o.map(({checkpoint:i},r)=>[i,r])),l=new Set(n.map(i=>i.turns.find(({partial:r})=>!r)));return{points:o.map(i=>({...ut(i,e),...l.has(i.checkpoint)&&{startsConversation:!0}})),trends:ct(t).map((i,r)=>({id:dt(i.measure,r),...Pt(i,t.runs,e)})),conversations:n.
map((i,r)=>Mt(i,r+1,o,a)).reverse()}}function ct({courses:t}){return t.filter(({values:n})=>n.some(e=>e!==null))}function dt(t,n){return Y.sF.includes(t)?t.id:`metric-${n}`}function Z(t){return`line-${Y.sF.includes(t)?Y.sF.indexOf(t)%(lt-1):lt-1}`}function et(t){const n=(0,U.jP)(t),e=n.slice(0,bt).map(({message:s,level:o,inherited:a,names:l,count:i})=>{const r=l.slice(0,Nt).map(p=>(0,c.TN)(p,200));return{message:`${(0,c.TN)(s,300)}${a?" (inherited)":""}`,tone:a?"inherited":o==="error"?"error":"w\
arning",...r.length>0&&{names:i>r.length?[...r,`and ${(0,S.zD)(i-r.length)} more`]:r}}});return n.length>e.length?[...e,{message:`and ${n.length-e.length} more`,tone:"warning"}]:e}function ut({checkpoint:t,findings:n,accept:e},s){const{responseCount:o,unjudged:a}=t,l=[...et(n),...a?[{message:`Not judged: ${(0,c.TN)(a,300)}`,tone:"warning"}]:[]];return{time:(0,d.lY)(t),work:(0,d.LQ)(t)||void 0,commit:(0,T.Ax)(t.commit)?t.commit:void 0,place:[(0,c.TN)(t.branch??"",60),t.pullRequest!==void 0&&`pull\
 request ${t.pullRequest}`,o!==null&&!t.run&&`response ${o}`,t.partial&&"partial run",t.backfilled&&"measured later"].filter(Boolean).join(" \xB7 "),figures:(0,c.TN)((0,T.pU)(t.partial?{...t,coverage:null}:t,s.metrics),500),findings:l.length>0?l:void 0,accepted:e&&((0,c.TN)(e.reason??"")||"no reason given")}}function q(t){return t===null?null:Number(t.toPrecision(Math.abs(t)<1e3?5:12))}function mt({id:t},n){return n.flatMap((e,s)=>e?.findings.some(o=>(0,U.fe)(o)&&o.measure===t)?s:[])}function Pt(t,n,{
threshold:e}){const{measure:s,values:o,peaks:a}=t,l=mt(s,n),i=(r,p)=>r===null||n[p]?.checkpoint.backfilled?null:q(Math.max(0,r-e));return{colour:Z(s),unit:s.unit.length===1?s.unit:"",leastRange:(0,T.HC)(s,(0,rt.BR)(o.map(r=>Math.abs(r??0)))),values:o.map(q),peaks:a.map(q),floors:s.gate&&a.map(i),errors:l,falls:Et(t,l)}}function Et({measure:t,values:n},e){const s=a=>{const[l=null,i=null]=[n[a-1],n[a]];return l!==null&&i!==null&&(0,rt.Or)((0,Tt.ut)(t,l,i),0)},o=e.filter((a,l)=>e[l-1]!==a-1&&s(a)).
map(a=>{for(;s(a-1);)a--;return a});return[...new Set(o)]}function Mt({turns:t,responses:n,fellAt:e},s,o,a){const l=[...new Map(t.map(r=>[r.responseCount??0,r]))].sort(([r],[p])=>r-p),i=l.map(([,r])=>a.get(r)??0);return{title:`Conversation ${s} \xB7 ${t[0]?(0,d.lY)(t[0],"second"):""}`,outcome:e===null?`Held for ${(0,S.hS)(n,"response")}`:`Began to fall at response ${e} of ${n}`,fellAt:e,responses:l.map(([r])=>r),lines:Y.Yo.map(r=>({colour:Z(r),values:l.map(([,p])=>p.partial&&r!==I.s?null:q(r.valueOf(
p))),errors:mt(r,i.map(p=>o[p]))})),points:i}}const ft="The arrow keys read its points, and Enter opens one.";function Dt(t,{threshold:n}){const e=ct(t);return e.length>0&&f`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${e.map(Rt)}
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
    </section>`}function Rt(t,n){const{measure:e,now:s,change:o,peak:a}=(0,d.Te)(t),l=o===null?"":(0,T.eO)(e,o),r=o===null||l===T.XG||e.better===null?"muted":o>0==(e.better==="higher")?"better":"worse",p=(0,c.TN)(e.label,60);return f`<div class="figure ${Z(e)}">
    <div class="reading">
      <h3>${p}</h3>
      <p class="now">
        ${(0,T.vp)(e,s)}
        <span class="${r}" title="Since the checkpoint before">${l}</span>
      </p>
      <p class="muted best">
        ${a!==null&&`${(0,T.Mk)([e])} ${e.show(a)}${t.peakNote?`, ${t.peakNote}`:""}`}
      </p>
    </div>
    <div
      class="chart"
      id="${dt(e,n)}"
      tabindex="0"
      role="application"
      aria-label="${p} over time. ${ft}"
    ></div>
  </div>`}function At(t){return t>0&&f`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          ${Y.Yo.map(n=>f`<li class="line ${Z(n)}">${n.label}</li>`)}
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
</aside>`;var mn=u(4524);function fn(t,n,e){const s=e.file?.split("/")??[""],o=s.some(i=>/^\.{0,2}$|:|\p{Cs}/u.test(i));if(!t||!n||!shortCommit(n)||o)return;const a=linesOf(e),l=a?`#L${a.replace("-","-L")}`:"";return`${t}/blob/${n}/${s.map(encodeURIComponent).join("/")}${l}`}function pt(t,n){return t&&n&&(0,T.Ax)(n)?`${t}/commit/${n}`:void 0}var Yt=u(1140),ht=u(3574);function $t(t){const n=o=>({name:o}),e=o=>Yt.k.show(o/1e3);return[{title:"Tests broken",items:t.broken.map(({test:o,commit:a,message:l})=>({
name:o,note:l,brokenBy:a}))},{title:"Tests mended",items:t.mended.map(n)},{title:"Tests removed",items:t.removed.map(n)},{title:"Files that lost most coverage",items:t.coverage_lost.map(vt)},{title:"Files that gained most coverage",items:t.coverage_gained.map(vt)},{title:"Lint by rule",items:t.lint.map(({rule:o,before:a,after:l})=>({name:o,note:`${(0,S.zD)(a)} \u2192 ${(0,S.zD)(l)}`}))},{title:"Slowest tests",items:t.slowest.map(({test:o,duration:a,before:l})=>({name:o,note:l===null?e(a):`${e(l)}\
 \u2192 ${e(a)}`}))},{title:"Flakiest tests since then",items:t.flakiest.map(({test:o,runs:a})=>({name:o,note:(0,S.hS)(a,"time")}))}].filter(({items:o})=>o.length>0)}function gt({broken:t,mended:n,removed:e,added:s}){const o={broken:t.length,mended:n.length,removed:e.length,added:s};return`Tests: ${Object.entries(o).map(([a,l])=>`${(0,S.zD)(l)} ${a}`).join(", ")}.`}function vt({path:t,before:n,after:e}){const s=`${(0,T.XD)((0,ht.pR)(e))} (${(0,S.zD)(e.covered)} of ${(0,S.zD)(e.total)})`;return{name:t,
note:n.total===0?`new, ${s}`:`${(0,T.XD)((0,ht.pR)(n))} \u2192 ${s}`}}const _=10,yt=5,xt=20;function Bt({series:t,timeline:n,names:e},s){const{standing:o,findings:a}=(0,O.YP)(n),l=(0,c.TN)((0,d.yY)(n,a));return f`<header>
    <h1>${s}</h1>
    <p class="muted">
      ${o==="empty"?(0,c.TN)((0,d.VB)({names:e})):`${(0,d.OY)(t)}. Times are UTC.`}
    </p>
    <div class="standing ${o}">
      <strong>${d.CV[o]}</strong>
      ${l&&f`<p>${l}</p>`} ${st(et(a))}
    </div>
  </header>`}function It({repositoryUrl:t},n){const e=$t(n).map(({title:s,items:o})=>{const a=o.map(({name:l,note:i,brokenBy:r})=>f`<li class="row">
          <code>${(0,c.TN)(l,300)}</code>
          <span class="muted"
            >${r&&f`at ${H({commit:r},t)}${i&&": "}`}${(0,c.TN)(i??"",200)}</span
          >
        </li>`);return f`<article class="card">
      <h3>${s}</h3>
      ${wt(a,s,yt)}
    </article>`});return f`<section id="since">
    <div class="heading">
      <h2>Since ${(0,d.lY)(n.from,"day")}</h2>
      <p class="muted">
        From ${H(n.from,t)||"the checkpoint of that day"}. ${gt(n)}
      </p>
    </div>
    ${n.notices.map(s=>f`<p class="note">${(0,c.TN)(s)}</p>`)}
    <div class="cards">${e}</div>
  </section>`}function Ut({timeline:t,repositoryUrl:n}){const e=(0,O.cV)(t),s=e.slice(0,xt).map(({checkpoint:o,findings:a})=>f`<li class="entry">
        <p>${(0,d.lY)(o)} ${H(o,n)}</p>
        ${st(et(a))}
      </li>`);return tt("Where things broke",s,e.length,yt)}function kt({series:t}){const n=(0,O.Dm)(t),e=n.slice(0,_).map(({test:s,count:o,last:a})=>f`<li class="row">
        <code>${(0,c.TN)(s,300)}</code>
        <span class="muted">${(0,S.hS)(o,"time")}, last on ${(0,d.lY)(a,"day")}</span>
      </li>`);return tt("Flakiest tests",e,n.length)}function Ft({series:t,repositoryUrl:n}){const e=(0,O.D4)(t).map(({accept:s,checkpoint:o})=>f`<li class="entry">
        <p>${(0,d.lY)(s)} ${H(o??{},n)}</p>
        <p class="note accept">${(0,c.TN)(s.reason??"")||"No reason given"}</p>
      </li>`);return tt("Accepted drops",e,e.length)}function Wt({timeline:{runs:t},settings:n,repositoryUrl:e}){const s=t.slice(-_).reverse().map(o=>{const{time:a,place:l,figures:i,findings:r=[],accepted:p}=ut(o,n),y=new Set(o.findings.filter(U.fe).map(({rule:b})=>b));return f`<li>
        <details>
          <summary>
            <span>${a} ${H(o.checkpoint,e)}</span>
            <span class="worse">${(0,c.TN)([...y].join(", "),100)}</span>
            <span class="muted figures">${i}</span>
          </summary>
          <p class="muted">${l}</p>
          ${r.length>0?st(r):f`<p>No findings.</p>`}
          ${p&&f`<p class="note accept">Accepted: ${p}</p>`}
        </details>
      </li>`});return tt("Latest checkpoints",s,t.length)}function H(t,n){const[e,s]=[(0,T.Ax)(t.commit),pt(n,t.commit)];return e?f`${(0,d.LQ)(t)}${s?f`<a class="commit" href="${s}">${e}</a>`:f`<code>${e}</code>`}`:(0,d.LQ)(t)}function st(t){return t.map(({message:n,tone:e,names:s=[]})=>f`<div class="note ${e}">${n}${s.map(o=>f`<code>${o}</code>`)}</div>`)}function tt(t,n,e,s=_){return n.length>0&&f`<section>
      <div class="heading">
        <h2>${t}</h2>
        ${e>n.length&&f`<p class="muted">${n.length} of ${(0,S.zD)(e)}</p>`}
      </div>
      <div class="card">${wt(n,t,s)}</div>
    </section>`}function wt(t,n,e=_){const s=t.slice(e);return f`<ul class="list" aria-label="${n}">
      ${t.slice(0,e)}
    </ul>
    ${s.length>0&&f`<details class="more">
        <summary>${(0,S.zD)(s.length)} more</summary>
        <ul class="list">
          ${s}
        </ul>
      </details>`}`}const zt="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";function Vt(t,n,e,s={}){const{repositoryUrl:o,since:a,responseCounts:l}=s,i=(0,d.f_)(t),r=`Quality trend${i===null?"":` of ${(0,c.TN)(i,100)}`}`,p=(0,O.hf)(t,n),y=(0,J.i)(t.checkpoints,n,l),b={...jt(p,y,n),commitsUrl:o&&`${o}/commit/`},E={series:t,timeline:p,settings:n,...s};return f`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${zt}" />
        <link rel="icon" href="data:," />
        <title>${r}</title>
        ${new D(`<style>${e.style}</style>`)}
      </head>
      <body>
        <main>
          ${[Bt(E,r),Dt(p,n),Ut(E),a&&It(E,a),At(y.length),kt(E),Ft(E),Wt(E)]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${Lt} ${m("data",b)}
        ${new D(`<script type="module">${e.script}<\/script>`)}
      </body>
    </html>`.source}var Kt=u(3024);const nt=t=>(0,Kt.readFileSync)(t,"utf8"),Q=t=>nt(t).replace(/^import .*\n|^export /gm,"");function Gt(){return{style:[nt(u.ab+"uPlot.min.css"),nt(u.ab+"page.css")].join(`
`),script:[nt(u.ab+"uPlot.iife.min.js"),Q(u.ab+"dom.js"),Q(u.ab+"details.js"),Q(u.ab+"zoom.js"),Q(u.ab+"picking.js"),Q(u.ab+"charts.js")].join(`
`)}}var Ht=u(4213),Qt=u(6181);const Xt=20,Jt=[{colour:"#2f81f7",dot:"\u{1F535}"},{colour:"#2da44e",dot:"\u{1F7E2}"}].flatMap(({colour:t,dot:n},e)=>{const s=Y.Yo[e];return s?{metric:s.id,colour:t,legend:`${n} ${s.label.toLowerCase()}`}:[]});function Zt(t){const n=Jt.filter(({metric:i})=>typeof t.at(-1)?.[i]=="number"),e=t.filter(i=>n.every(({metric:r})=>typeof i[r]=="number")).slice(-Xt);if(n.length===0||e.length<2)return null;const s=n.map(({metric:i})=>e.map(r=>Number((r[i]??0).toFixed(2)))),o=Math.
max(0,Math.floor(Math.min(...s.flat())/10-.25)*10),a=e.map((i,r)=>r===e.length-1?'"now"':`"${r+1-e.length}"`),l={xyChart:{width:720,height:240},themeVariables:{xyChart:{plotColorPalette:n.map(({colour:i})=>i).join(", ")}}};return["```mermaid",`%%{init: ${JSON.stringify(l)}}%%`,"xychart-beta",`  x-axis [${a.join(", ")}]`,`  y-axis "%" ${o} --> 100`,...s.map(i=>`  line [${i.join(", ")}]`),"```","",`<sub>${n.map(({legend:i})=>i).join(" \xB7 ")} \xB7 last ${e.length} checkpoints</sub>`].join(`
`)}var $=u(2495),qt=u(3183);const k=10,_t=50;function tn(t,n,e={}){const s=(0,d.f_)(t),o=`## Quality trend${s===null?"":` of ${(0,$.aY)(s)}`}`,a=(0,O.hf)(t,n),{standing:l,findings:i}=(0,O.YP)(a);if(l==="empty")return(0,$.qN)([o,`**${d.CV.empty}.** ${(0,$.CS)((0,d.VB)(e),1/0)}`]);const r=(y={})=>{const b=(0,T.Ax)(y.commit);return(0,d.LQ)(y)+(b?(0,$.nf)(b,pt(e.repositoryUrl,y.commit)):"")||T.Xk},p=(0,J.i)(t.checkpoints,n,e.responseCounts);return(0,$.qN)([o,`**${d.CV[l]}.** ${(0,d.OY)(t)}. ${(0,$.CS)(
(0,d.yY)(a,i))}`.trim(),(0,$.fF)((0,U.jP)(i),k,St),(0,$.GW)((0,T.jq)(a.courses.map(d.Te))),(0,$.CS)((0,d.L)(a.courses)),Zt((0,Qt.RS)(t.checkpoints,Y.Yo)),e.since&&nn(e.since,r),X("Where things broke",(0,$.fF)((0,O.cV)(a),k,({checkpoint:y,findings:b})=>`${(0,d.lY)(y)}, ${r(y)}: ${(0,U.jP)(b).slice(0,3).map(St).join(" ")}`)),X("Latest checkpoints",a.runs.length>0&&(0,$.tp)(sn(a,r))),X("Latest conversations",p.length>0&&(0,$.tp)((0,qt.b)(p.map(Ht.vJ)))),X("Accepted drops",en(t,r)),X("Flakiest tests",
(0,$.fF)((0,O.Dm)(t),k,({test:y,count:b})=>`${(0,$.aY)(y)}: ${(0,S.hS)(b,"time")}`))])}function X(t,n){return n&&(0,$.qN)([`### ${t}`,n])}function St({message:t,inherited:n,names:e,count:s}){const o=e.length>0?` ${(0,S.yU)(e.map(a=>(0,$.aY)(a)),s)}.`:"";return`${(0,$.CS)(t)}${n?" (inherited)":""}${o}`}function nn(t,n){return(0,$.qN)([`### Since ${(0,d.lY)(t.from,"day")} (${n(t.from)})`,[gt(t),...t.notices.map(e=>(0,$.CS)(e))].join(" "),...$t(t).flatMap(({title:e,items:s})=>[`**${e}**`,(0,$.fF)(s,
_t,({name:o,note:a,brokenBy:l})=>`${(0,$.aY)(o)}${l?`, at ${n({commit:l})}`:""}${a?`: ${(0,$.CS)(a,200)}`:""}`)])])}function en(t,n){const e=(0,O.D4)(t).map(({accept:o,checkpoint:a})=>`- ${(0,d.lY)(o)}, ${n(a)}: ${(0,$.CS)(o.reason??"no reason given",1/0)}`),s=e.slice(k);return(0,$.qN)([e.slice(0,k).join(`
`),s.length>0&&(0,$.TM)((0,S.hS)(s.length,"earlier accept"),[s.join(`
`)])])}function sn({runs:t,courses:n},e){const s=Math.max(0,t.length-k),o=t.slice(s).map(({checkpoint:a,findings:l,accept:i},r)=>[(0,d.lY)(a),e(a),...n.map(({measure:p,values:y})=>(0,$.CS)((0,T.vp)(p,y[s+r]))),i?"accepted":(0,$.CS)([...new Set(l.filter(U.fe).map(({rule:p})=>p))].join(", "),200)]);return[["Time (UTC)","Commit",...n.map(({measure:a})=>(0,$.CS)(a.label,60)),"Errors"],...o]}var on=u(8568),an=u(6657),rn=u(3233);async function ln(t){const n=await(0,on.O)(process.cwd(),t),{settings:e}=n.
config,{series:s,...o}=await(0,rn.C)(n),a=t.since===void 0||s.checkpoints.length===0?void 0:await(await Promise.all([u.e(5594),u.e(5848)]).then(u.bind(u,174))).changesSince(n,t.since),l=(n.repository&&await W(n.root))??void 0,i={...o,since:a,repositoryUrl:l},[r,p]=[t.html,t.badge].map(M=>M===void 0?null:(0,A.resolve)(M)),y=new Map([[n.shared.path,"the history"],[n.configPath,"the configuration"]]),b=[{flag:"--html",path:r,render:()=>Vt(s,e,Gt(),i)},{flag:"--badge",path:p,render:()=>P(s,e)}].flatMap(
({flag:M,path:x,render:at})=>{if(!x)return[];const Ct=y.get(x);if(Ct)throw new L.P_(`${M} would overwrite ${Ct}, ${x}. Name another file.`);return y.set(x,`the file of ${M}`),{flag:M,path:x,text:at()}});for(const{flag:M,path:x,text:at}of b)await cn(M,x,at);const E=tn(s,e,i),{names:Ot}=o,dn={name:n.name,checkpoints:s.checkpoints.length,markdown:E,html:r,badge:p,since:a,names:Ot},ot=b.map(({path:M})=>`Wrote ${M}`),un=Ot?[...ot,`It shows no checkpoint. ${(0,d.VB)(o)}`]:ot;return(0,an.RS)(t,dn,()=>ot.
length>0?un.map(M=>(0,c.BP)(M)).join(`
`):E),0}async function cn(t,n,e){try{await(0,R.mkdir)((0,A.dirname)(n),{recursive:!0}),await(0,R.writeFile)(n,`${e}
`)}catch(s){throw new L.P_(`${t} could not write ${n} (${(0,L.bD)(s)}). Name a file that can be written.`)}}}),6181:((it,B,u)=>{u.d(B,{RS:()=>f,bq:()=>I,h5:()=>z});var R=u(4657),A=u(6239),L=u(3265),F=u(1433);const W=30;function z(w){const{timestamp:m,commit:c=null,coverage:d,test_pass_rate:g,tests:h=null,lint:v,duration:N,metrics:j}=w,C=w.coverageCounts?.unit??null;return{timestamp:m,commit:c,coverage:d,coverage_unit:C,test_pass_rate:g,tests:h,lint:v,duration:N,metrics:j}}function I(w,{metrics:m}){
const c=(0,L.d6)(w.checkpoints.slice(-1),m),d=(0,F.Bx)(w),g=c.filter(({better:h})=>h!==null);return{peak:D(g,h=>(0,A.XC)(h,d)),trend:f(w.checkpoints,c),metric_settings:O(m)}}function O(w){return w&&Object.fromEntries(Object.entries(w).map(([m,{better:c,unit:d}])=>[m,{better:c,unit:d}]))}function D(w,m){return Object.fromEntries(w.map(c=>[c.id,m(c)]))}function f(w,m){const c=w.filter(({partial:h})=>!h).slice(-W),d=new Map(m.map(h=>[h,(0,R.RO)(h,c)])),g=(h,v)=>d.get(v)?.find(({checkpoint:N})=>N===
h)?.value??null;return c.map(h=>Object.assign({commit:h.commit??null},D(m,v=>g(h,v))))}}),4524:((it,B,u)=>{u.d(B,{Dx:()=>w,K7:()=>F,ME:()=>O,bY:()=>f,yZ:()=>D});var R=u(5552),A=u(4404);const L=3;function F({tests:m,evidence:c,evidence_count:d},g){const h=(m.length>0?(0,R.Mr)(c):c.map(C=>[C])).slice(0,g),v=d<=g?g:L,N=new Set(h.flatMap(C=>C.slice(0,v))),j=h.map(C=>W(C,v));return{items:j,more:d-j.reduce((C,{count:V})=>C+V,0),rest:c.filter(C=>!N.has(C))}}function W(m,c){const[d,g]=[m.slice(0,c),(0,R.
$d)(m)];if(g===1)return{shown:d,count:g};const{message:h,source:v,expected:N,actual:j}=m[0]??{},C=m.every(P=>P.message===h&&P.expected===N&&P.actual===j),V=({label:P,file:G,line:J,end_line:S})=>({label:P,file:G,line:J,end_line:S}),K=P=>!C&&(P===0||g<=c);return{count:g,shared:C?{message:h,source:v,expected:N,actual:j}:{source:v},shown:d.map((P,G)=>K(G)?{...P,source:void 0}:V(P))}}const z={value:m=>(0,A.BP)(m,200)||'""',place:({file:m,line:c})=>`${(0,A.BP)(m,200)}:${c}`};function I({message:m="",expected:c,
actual:d}){const g=v=>` ${v.replace(/[^\p{L}\d.-]+|\.(?!\d)/gu," ").trim()} `.replace(/ +/g," "),h=g(m.slice(0,200));return[c,d].every(v=>v!==void 0&&/\w/.test(v)&&h.includes(g(v)))}function O({expected:m,actual:c,source:d,message:g},{rule:h},v=z){const N=h==="expectation-changed"?"now gets":"got",j=!I({message:g,expected:m,actual:c});return[j&&m!==void 0&&`expected ${v.value(m)}`,j&&c!==void 0&&`${N} ${v.value(c)}`,d&&`at ${v.place(d)}`].filter(Boolean).join(", ")}function D({file:m,message:c},{
rule:d}){return d==="not-checked"&&m===void 0&&c!==void 0}function f({findings:m,inherited_tests:c}){const d=new Set(m.flatMap(({tests:g})=>g));return c.filter(g=>!d.has(g))}function w({line:m,end_line:c}){return m===void 0?"":c!==void 0&&c>m?`${m}-${c}`:String(m)}})};
