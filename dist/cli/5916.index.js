export const id=5916,ids=[5916],modules={5916:((rt,I,d)=>{d.r(I),d.d(I,{report:()=>un});var D=d(1455),A=d(6760),R=d(6069),F=d(3073);async function W(t){const e=(await(0,F.Ii)(t,["config","--get","remote.origin.url"])??"").replace(/^([\w.-]+@[\w.-]+):\/?/,"ssh://$1/");if(!URL.canParse(e))return null;const{protocol:s,host:o,hostname:a,pathname:r}=new URL(e),i=r.replace(/(\.git)?\/*$/,"");return s==="https:"?`https://${o}${i}`:s==="ssh:"?`https://${a}${i}`:null}var z=d(950),B=d(632),L=d(324),C=d(9239);
class P{source;constructor(n){this.source=n}}function u(t,...n){const e=t.map(s=>s.replace(/\n\s+/g,`
`));return new P(String.raw({raw:e},...n.map(m)))}function m(t){return Array.isArray(t)?t.map(m).join(""):t instanceof P?t.source:t===!1?"":String(t??"").replace(/[&<>"']/g,n=>`&#${n.charCodeAt(0)};`)}function p(t,n){const e=JSON.stringify(n).replaceAll("<","\\u003c");return new P(`<script type="application/json" id="${m(t)}">${e}<\/script>`)}var f=d(4404),c=d(2345);const[g,v,T,E]=["#767676","#2e8540","#a86500","#d1332e"],w={empty:{colour:g},first:{colour:v},degraded:{colour:E,word:"degraded"},unjudged:{
colour:g,word:"not judged"},unchecked:{colour:T,word:"not fully checked"},inherited:{colour:T,word:"still degraded"},accepted:{colour:v},warning:{colour:v},slipped:{colour:v,word:"below peak"},"fell-before":{colour:T,word:"fell earlier"},holding:{colour:v}},V=[{measure:z.v,word:"covered"},{measure:B.s,word:"passing"}],nt=6.3,b=6;function G(t,n){const e=(0,C.hf)(t,n),{colour:s,word:o}=w[(0,L.Y)(e).standing],a=e.runs.at(-1)?.checkpoint,r=V.map(({measure:y,word:O})=>{const j=a?y.valueOf(a):null;return j!==
null&&`${y.show(j)} ${O}`}),i=[o,...r].filter(Boolean).join(" \xB7 "),l=(0,c.f_)(t),h=l===null?"quality":`quality (${(0,f.TN)(l,40)})`;return et(h,i||"no data",i?s:g).source}function et(t,n,e){const s=r=>Math.round(r.length*nt)+2*b,o=(r,i,l)=>u`<rect x="${i}" width="${s(r)}" height="20" fill="${l}"/>
      <text x="${i+b}" y="14" fill="#fff" textLength="${s(r)-2*b}">${r}</text>`,a=s(t)+s(n);return u`<svg xmlns="http://www.w3.org/2000/svg" width="${a}" height="20" role="img" aria-label="${t}: ${n}">
    <clipPath id="corners"><rect width="${a}" height="20" rx="3"/></clipPath>
    <g clip-path="url(#corners)" font-family="Verdana,Geneva,DejaVu Sans,sans-serif" font-size="11">
      ${o(t,0,"#555")}${o(n,s(t),e)}
    </g>
  </svg>`}var X=d(4414),N=d(697),Et=d(4657),lt=d(8395),x=d(3265),k=d(4699),ct=d(4213),S=d(2969);const Mt=10,Pt=5,dt=6;function Dt(t,n,e){const s=new Set(n.flatMap(({ends:i})=>i.map(([,l])=>l))),o=[...t.runs,...t.steps.filter(({checkpoint:i})=>i.partial&&s.has(i))],a=new Map(o.map(({checkpoint:i},l)=>[i,l])),r=new Set(n.map(i=>i.turns.find(({partial:l})=>!l)));return{points:o.map(i=>({...ft(i,e),...r.has(i.checkpoint)&&{startsConversation:!0}})),trends:ut(t).map((i,l)=>({id:mt(i.measure,l),...At(
i,t.runs,e)})),conversations:n.map((i,l)=>Lt(i,l+1,o,a)).reverse()}}function ut({courses:t}){return t.filter(({values:n})=>n.some(e=>e!==null))}function mt(t,n){return x.sF.includes(t)?t.id:`metric-${n}`}function J(t){return`line-${x.sF.includes(t)?x.sF.indexOf(t)%(dt-1):dt-1}`}function st(t){const n=(0,k.jP)(t),e=n.slice(0,Mt).map(({message:s,level:o,inherited:a,names:r,count:i})=>{const l=r.slice(0,Pt).map(h=>(0,f.TN)(h,200));return{message:`${(0,f.TN)(s,300)}${a?" (inherited)":""}`,tone:a?"in\
herited":o==="error"?"error":"warning",...l.length>0&&{names:i>l.length?[...l,`and ${(0,N.zD)(i-l.length)} more`]:l}}});return n.length>e.length?[...e,{message:`and ${n.length-e.length} more`,tone:"warning"}]:e}function ft({checkpoint:t,findings:n,accept:e},s){const{responseCount:o,unjudged:a}=t,r=[...st(n),...a?[{message:`Not judged: ${(0,f.TN)(a,300)}`,tone:"warning"}]:[]];return{time:(0,c.lY)(t),work:(0,c.LQ)(t)||void 0,commit:(0,S.Ax)(t.commit)?t.commit:void 0,place:[(0,f.TN)(t.branch??"",60),
t.pullRequest!==void 0&&`pull request ${t.pullRequest}`,o!==null&&!t.run&&`response ${o}`,t.partial&&"partial run",t.backfilled&&"measured later"].filter(Boolean).join(" \xB7 "),figures:(0,f.TN)((0,S.pU)(t.partial?{...t,coverage:null}:t,s.metrics),500),findings:r.length>0?r:void 0,accepted:e&&((0,f.TN)(e.reason??"")||"no reason given")}}function Z(t){return t===null?null:Number(t.toPrecision(Math.abs(t)<1e3?5:12))}function pt({id:t},n){return n.flatMap((e,s)=>e?.findings.some(o=>(0,k.fe)(o)&&o.measure===
t)?s:[])}function At(t,n,{threshold:e}){const{measure:s,values:o,peaks:a}=t,r=pt(s,n),i=(l,h)=>l===null||n[h]?.checkpoint.backfilled?null:Z(Math.max(0,l-e));return{colour:J(s),unit:s.unit.length===1?s.unit:"",leastRange:(0,S.HC)(s,(0,lt.BR)(o.map(l=>Math.abs(l??0)))),values:o.map(Z),peaks:a.map(Z),floors:s.gate&&a.map(i),errors:r,falls:Rt(t,r)}}function Rt({measure:t,values:n},e){const s=a=>{const[r=null,i=null]=[n[a-1],n[a]];return r!==null&&i!==null&&(0,lt.Or)((0,Et.ut)(t,r,i),0)},o=e.filter((a,r)=>e[r-
1]!==a-1&&s(a)).map(a=>{for(;s(a-1);)a--;return a});return[...new Set(o)]}function Lt(t,n,e,s){const{turns:o,ends:a,fellAt:r}=t,i=a.map(([,l])=>s.get(l)??0);return{title:`Conversation ${n} \xB7 ${o[0]?(0,c.lY)(o[0],"second"):""}`,outcome:(0,c.sG)((0,ct.vJ)(t)),fellAt:r,responses:a.map(([l])=>l),lines:x.Yo.map(l=>({colour:J(l),values:a.map(([,h])=>h.partial&&l!==B.s?null:Z(l.valueOf(h))),errors:pt(l,i.map(h=>e[h]))})),points:i}}const ht="The arrow keys read its points, and Enter opens one.";function xt(t,{
threshold:n}){const e=ut(t);return e.length>0&&u`<section id="over-time">
      <div class="heading">
        <h2>Over time</h2>
        <div id="ranges" role="group" aria-label="Checkpoints shown"></div>
      </div>
      <div class="card">
        ${e.map(Yt)}
        <ul class="legend">
          <li class="peak">Peak</li>
          <li class="band">Within ${(0,N.hS)(n,"point")} of it</li>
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
    </section>`}function Yt(t,n){const{measure:e,now:s,change:o,peak:a}=(0,c.Te)(t),r=o===null?"":(0,S.eO)(e,o),l=o===null||r===S.XG||e.better===null?"muted":o>0==(e.better==="higher")?"better":"worse",h=(0,f.TN)(e.label,60);return u`<div class="figure ${J(e)}">
    <div class="reading">
      <h3>${h}</h3>
      <p class="now">
        ${(0,S.vp)(e,s)}
        <span class="${l}" title="Since the checkpoint before">${r}</span>
      </p>
      <p class="muted best">
        ${a!==null&&`${(0,S.Mk)([e])} ${e.show(a)}${t.peakNote?`, ${t.peakNote}`:""}`}
      </p>
    </div>
    <div
      class="chart"
      id="${mt(e,n)}"
      tabindex="0"
      role="application"
      aria-label="${h} over time. ${ht}"
    ></div>
  </div>`}function It(t){return t>0&&u`<section>
      <div class="heading">
        <h2>By conversation</h2>
        <ul class="legend">
          ${x.Yo.map(n=>u`<li class="line ${J(n)}">${n.label}</li>`)}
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
            aria-label="Quality against response count. ${ht}"
          ></div>
        </article>
      </template>
    </section>`}const Bt=u`<aside id="details" tabindex="-1" aria-label="Checkpoint">
  <div class="controls">
    <button type="button" data-key="PageUp" aria-label="Previous finding">«</button>
    <button type="button" data-key="ArrowLeft" aria-label="Previous checkpoint">‹</button>
    <button type="button" data-key="ArrowRight" aria-label="Next checkpoint">›</button>
    <button type="button" data-key="PageDown" aria-label="Next finding">»</button>
    <button type="button" data-key="Escape">Close</button>
  </div>
  <div role="status"></div>
</aside>`;var hn=d(4524);function $n(t,n,e){const s=e.file?.split("/")??[""],o=s.some(i=>/^\.{0,2}$|:|\p{Cs}/u.test(i));if(!t||!n||!shortCommit(n)||o)return;const a=linesOf(e),r=a?`#L${a.replace("-","-L")}`:"";return`${t}/blob/${n}/${s.map(encodeURIComponent).join("/")}${r}`}function $t(t,n){return t&&n&&(0,S.Ax)(n)?`${t}/commit/${n}`:void 0}var kt=d(1140),gt=d(3574);const Ut=100;function vt(t){const n=o=>({name:o}),e=o=>kt.k.show(o/1e3);return[{title:"Tests broken",items:t.broken.map(({test:o,commit:a,
message:r})=>({name:o,note:r,brokenBy:a}))},{title:"Tests mended",items:t.mended.map(n)},{title:"Tests removed",items:t.removed.map(n)},{title:"Files that lost most coverage",items:t.coverage_lost.map(wt)},{title:"Files that gained most coverage",items:t.coverage_gained.map(wt)},{title:"Lint by rule",items:t.lint.map(({rule:o,before:a,after:r})=>({name:o,note:`${(0,N.zD)(a)} \u2192 ${(0,N.zD)(r)}`}))},{title:"Slowest tests",items:t.slowest.filter(({duration:o})=>o>=Ut).map(({test:o,duration:a,before:r})=>({
name:o,note:r===null?e(a):`${e(r)} \u2192 ${e(a)}`}))},{title:"Flakiest tests since then",items:t.flakiest.map(({test:o,runs:a})=>({name:o,note:(0,N.hS)(a,"time")}))}].filter(({items:o})=>o.length>0)}function yt({broken:t,mended:n,removed:e,added:s}){const o={broken:t.length,mended:n.length,removed:e.length,added:s};return`Tests: ${Object.entries(o).map(([a,r])=>`${(0,N.zD)(r)} ${a}`).join(", ")}.`}function wt({path:t,before:n,after:e}){const s=`${(0,S.XD)((0,gt.pR)(e))} (${(0,N.zD)(e.covered)} \
of ${(0,N.zD)(e.total)})`;return{name:t,note:n.total===0?`new, ${s}`:`${(0,S.XD)((0,gt.pR)(n))} \u2192 ${s}`}}const q=10,St=5,Ft=20,Ot=u`<span class="muted">accepted</span>`;function Wt({series:t,timeline:n,names:e},s){const{standing:o,findings:a}=(0,L.Y)(n),r=(0,f.TN)((0,c.yY)(n,a));return u`<header>
    <h1>${s}</h1>
    <p class="muted">
      ${o==="empty"?(0,f.TN)((0,c.VB)({names:e})):`${(0,c.OY)(t)}. Times are UTC.`}
    </p>
    <div class="standing ${o}">
      <strong>${c.CV[o]}</strong>
      ${r&&u`<p>${r}</p>`} ${ot(st(a),o==="accepted")}
    </div>
  </header>`}function zt({repositoryUrl:t},n){const e=vt(n).map(({title:s,items:o})=>{const a=o.map(({name:r,note:i,brokenBy:l})=>u`<li class="row">
          <code>${(0,f.TN)(r,300)}</code>
          <span class="muted"
            >${l&&u`at ${K({commit:l},t)}${i&&": "}`}${(0,f.TN)(i??"",200)}</span
          >
        </li>`);return u`<article class="card">
      <h3>${s}</h3>
      ${Ct(a,s,St)}
    </article>`});return u`<section id="since">
    <div class="heading">
      <h2>Since ${(0,c.lY)(n.from,"day")}</h2>
      <p class="muted">
        From ${K(n.from,t)||"the checkpoint of that day"}. ${yt(n)}
      </p>
    </div>
    ${n.notices.map(s=>u`<p class="note">${(0,f.TN)(s)}</p>`)}
    <div class="cards">${e}</div>
  </section>`}function Vt({timeline:t,repositoryUrl:n}){const e=(0,C.cV)(t),s=e.slice(0,Ft).map(({checkpoint:o,findings:a,accept:r})=>u`<li class="entry">
        <p>${(0,c.lY)(o)} ${K(o,n)} ${r&&Ot}</p>
        ${ot(st(a),r!==void 0)}
      </li>`);return _("Where things broke",s,e.length,St)}function Gt({series:t}){const n=(0,C.Dm)(t),e=n.slice(0,q).map(({test:s,count:o,last:a})=>u`<li class="row">
        <code>${(0,f.TN)(s,300)}</code>
        <span class="muted">${(0,N.hS)(o,"time")}, last on ${(0,c.lY)(a,"day")}</span>
      </li>`);return _("Flakiest tests",e,n.length)}function Kt({series:t,repositoryUrl:n}){const e=(0,C.D4)(t).map(({accept:s,checkpoint:o})=>u`<li class="entry">
        <p>${(0,c.lY)(s)} ${K(o??{},n)}</p>
        <p class="note accept">${(0,f.TN)(s.reason??"")||"No reason given"}</p>
      </li>`);return _("Accepted drops",e,e.length)}function Qt({timeline:{runs:t},settings:n,repositoryUrl:e}){const s=t.slice(-q).reverse().map(o=>{const{time:a,place:r,figures:i,findings:l=[],accepted:h}=ft(o,n),y=new Set(o.findings.filter(k.fe).map(({rule:O})=>O));return u`<li>
        <details>
          <summary>
            <span>${a} ${K(o.checkpoint,e)}</span>
            ${o.accept?Ot:u`<span class="worse">${(0,f.TN)([...y].join(", "),100)}</span>`}
            <span class="muted figures">${i}</span>
          </summary>
          <p class="muted">${r}</p>
          ${l.length>0?ot(l,o.accept!==void 0):u`<p>No findings.</p>`}
          ${h&&u`<p class="note accept">Accepted: ${h}</p>`}
        </details>
      </li>`});return _("Latest checkpoints",s,t.length)}function K(t,n){const[e,s]=[(0,S.Ax)(t.commit),$t(n,t.commit)];return e?u`${(0,c.LQ)(t)}${s?u`<a class="commit" href="${s}">${e}</a>`:u`<code>${e}</code>`}`:(0,c.LQ)(t)}function ot(t,n){return t.map(({message:e,tone:s,names:o=[]})=>u`<div class="note ${n&&s==="error"?"accept":s}">
        ${e}${o.map(a=>u`<code>${a}</code>`)}
      </div>`)}function _(t,n,e,s=q){return n.length>0&&u`<section>
      <div class="heading">
        <h2>${t}</h2>
        ${e>n.length&&u`<p class="muted">${n.length} of ${(0,N.zD)(e)}</p>`}
      </div>
      <div class="card">${Ct(n,t,s)}</div>
    </section>`}function Ct(t,n,e=q){const s=t.slice(e);return u`<ul class="list" aria-label="${n}">
      ${t.slice(0,e)}
    </ul>
    ${s.length>0&&u`<details class="more">
        <summary>${(0,N.zD)(s.length)} more</summary>
        <ul class="list">
          ${s}
        </ul>
      </details>`}`}const Ht="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";function Xt(t,n,e,s={}){const{repositoryUrl:o,since:a,responseCounts:r}=s,i=(0,c.f_)(t),l=`Quality trend${i===null?"":` of ${(0,f.TN)(i,100)}`}`,h=(0,C.hf)(t,n),y=(0,X.i)(t.checkpoints,n,r),O={...Dt(h,y,n),commitsUrl:o&&`${o}/commit/`},j={series:t,timeline:h,settings:n,...s};return u`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${Ht}" />
        <link rel="icon" href="data:," />
        <title>${l}</title>
        ${new P(`<style>${e.style}</style>`)}
      </head>
      <body>
        <main>
          ${[Wt(j,l),xt(h,n),Vt(j),a&&zt(j,a),It(y.length),Gt(j),Kt(j),Qt(j)]}
          <footer class="muted">Made by quality-ratchet. Charts by uPlot.</footer>
        </main>
        ${Bt} ${p("data",O)}
        ${new P(`<script type="module">${e.script}<\/script>`)}
      </body>
    </html>`.source}var Jt=d(3024);const tt=t=>(0,Jt.readFileSync)(t,"utf8"),Q=t=>tt(t).replace(/^import .*\n|^export /gm,"");function Zt(){return{style:[tt(d.ab+"uPlot.min.css"),tt(d.ab+"page.css")].join(`
`),script:[tt(d.ab+"uPlot.iife.min.js"),Q(d.ab+"dom.js"),Q(d.ab+"details.js"),Q(d.ab+"zoom.js"),Q(d.ab+"picking.js"),Q(d.ab+"charts.js")].join(`
`)}}var qt=d(6181);const _t=20,tn=[{colour:"#2f81f7",dot:"\u{1F535}"},{colour:"#2da44e",dot:"\u{1F7E2}"}].flatMap(({colour:t,dot:n},e)=>{const s=x.Yo[e];return s?{metric:s.id,colour:t,legend:`${n} ${s.label.toLowerCase()}`}:[]});function nn(t){const n=tn.filter(({metric:i})=>typeof t.at(-1)?.[i]=="number"),e=t.filter(i=>n.every(({metric:l})=>typeof i[l]=="number")).slice(-_t);if(n.length===0||e.length<2)return null;const s=n.map(({metric:i})=>e.map(l=>Number((l[i]??0).toFixed(2)))),o=Math.max(0,
Math.floor(Math.min(...s.flat())/10-.25)*10),a=e.map((i,l)=>l===e.length-1?'"now"':`"${l+1-e.length}"`),r={xyChart:{width:720,height:240},themeVariables:{xyChart:{plotColorPalette:n.map(({colour:i})=>i).join(", ")}}};return["```mermaid",`%%{init: ${JSON.stringify(r)}}%%`,"xychart-beta",`  x-axis [${a.join(", ")}]`,`  y-axis "%" ${o} --> 100`,...s.map(i=>`  line [${i.join(", ")}]`),"```","",`<sub>${n.map(({legend:i})=>i).join(" \xB7 ")} \xB7 last ${e.length} checkpoints</sub>`].join(`
`)}var $=d(2495),Tt=d(3183);const U=10,en=50;function sn(t,n,e={}){const s=(0,c.f_)(t),o=`## Quality trend${s===null?"":` of ${(0,$.aY)(s)}`}`,a=(0,C.hf)(t,n),{standing:r,findings:i}=(0,L.Y)(a);if(r==="empty")return(0,$.qN)([o,`**${c.CV.empty}.** ${(0,$.CS)((0,c.VB)(e),1/0)}`]);const l=(y={})=>{const O=(0,S.Ax)(y.commit);return(0,c.LQ)(y)+(O?(0,$.nf)(O,$t(e.repositoryUrl,y.commit)):"")||S.Xk},h=(0,X.i)(t.checkpoints,n,e.responseCounts).map(ct.vJ);return(0,$.qN)([o,`**${c.CV[r]}.** ${(0,c.OY)(t)}\
. ${(0,$.CS)((0,c.yY)(a,i))}`.trim(),(0,$.fF)((0,k.jP)(i),U,bt),(0,$.GW)((0,S.jq)(a.courses.map(c.Te))),(0,$.CS)((0,c.L)(a.courses)),nn((0,qt.RS)(t.checkpoints,x.Yo)),e.since&&on(e.since,l),H("Where things broke",(0,$.fF)((0,C.cV)(a),U,({checkpoint:y,findings:O,accept:j})=>`${(0,c.lY)(y)}, ${l(y)}${j?" (accepted)":""}: ${(0,k.jP)(O).slice(0,3).map(bt).join(" ")}`)),H("Latest checkpoints",a.runs.length>0&&(0,$.tp)(rn(a,l))),H("Latest conversations",h.length>0&&(0,$.qN)([(0,$.tp)((0,Tt.b)(h)),...(0,Tt.
Vx)(h).map(y=>(0,$.CS)(y,1/0))])),H("Accepted drops",an(t,l)),H("Flakiest tests",(0,$.fF)((0,C.Dm)(t),U,({test:y,count:O})=>`${(0,$.aY)(y)}: ${(0,N.hS)(O,"time")}`))])}function H(t,n){return n&&(0,$.qN)([`### ${t}`,n])}function bt({message:t,inherited:n,names:e,count:s}){const o=e.length>0?` ${(0,N.yU)(e.map(a=>(0,$.aY)(a)),s)}.`:"";return`${(0,$.CS)(t)}${n?" (inherited)":""}${o}`}function on(t,n){return(0,$.qN)([`### Since ${(0,c.lY)(t.from,"day")} (${n(t.from)})`,[yt(t),...t.notices.map(e=>(0,$.
CS)(e))].join(" "),...vt(t).flatMap(({title:e,items:s})=>[`**${e}**`,(0,$.fF)(s,en,({name:o,note:a,brokenBy:r})=>`${(0,$.aY)(o)}${r?`, at ${n({commit:r})}`:""}${a?`: ${(0,$.CS)(a,200)}`:""}`)])])}function an(t,n){const e=(0,C.D4)(t).map(({accept:o,checkpoint:a})=>`- ${(0,c.lY)(o)}, ${n(a)}: ${(0,$.CS)(o.reason??"no reason given",1/0)}`),s=e.slice(U);return(0,$.qN)([e.slice(0,U).join(`
`),s.length>0&&(0,$.TM)((0,N.hS)(s.length,"earlier accept"),[s.join(`
`)])])}function rn({runs:t,courses:n},e){const s=Math.max(0,t.length-U),o=t.slice(s).map(({checkpoint:a,findings:r,accept:i},l)=>[(0,c.lY)(a),e(a),...n.map(({measure:h,values:y})=>(0,$.CS)((0,S.vp)(h,y[s+l]))),i?"accepted":(0,$.CS)([...new Set(r.filter(k.fe).map(({rule:h})=>h))].join(", "),200)]);return[["Time (UTC)","Commit",...n.map(({measure:a})=>(0,$.CS)(a.label,60)),"Errors"],...o]}var ln=d(8568),cn=d(6657),dn=d(3233);async function un(t){const n=await(0,ln.O)(process.cwd(),t),{settings:e}=n.
config,{series:s,...o}=await(0,dn.C)(n),a=t.since===void 0||s.checkpoints.length===0?void 0:await(await d.e(174).then(d.bind(d,174))).changesSince(n,t.since),r=(n.repository&&await W(n.root))??void 0,i={...o,since:a,repositoryUrl:r},[l,h]=[t.html,t.badge].map(M=>M===void 0?null:(0,A.resolve)(M)),y=new Map([[n.shared.path,"the history"],[n.configPath,"the configuration"]]),O=[{flag:"--html",path:l,render:()=>Xt(s,e,Zt(),i)},{flag:"--badge",path:h,render:()=>G(s,e)}].flatMap(({flag:M,path:Y,render:it})=>{
if(!Y)return[];const jt=y.get(Y);if(jt)throw new R.P_(`${M} would overwrite ${jt}, ${Y}. Name another file.`);return y.set(Y,`the file of ${M}`),{flag:M,path:Y,text:it()}});for(const{flag:M,path:Y,text:it}of O)await mn(M,Y,it);const j=sn(s,e,i),{names:Nt}=o,fn={name:n.name,checkpoints:s.checkpoints.length,markdown:j,html:l,badge:h,since:a,names:Nt},at=O.map(({path:M})=>`Wrote ${M}`),pn=Nt?[...at,`It shows no checkpoint. ${(0,c.VB)(o)}`]:at;return(0,cn.RS)(t,fn,()=>at.length>0?pn.map(M=>(0,f.BP)(
M)).join(`
`):j),0}async function mn(t,n,e){try{await(0,D.mkdir)((0,A.dirname)(n),{recursive:!0}),await(0,D.writeFile)(n,`${e}
`)}catch(s){throw new R.P_(`${t} could not write ${n} (${(0,R.bD)(s)}). Name a file that can be written.`)}}}),6181:((rt,I,d)=>{d.d(I,{RS:()=>P,bq:()=>B,h5:()=>z});var D=d(4657),A=d(6239),R=d(3265),F=d(1433);const W=30;function z(u){const{timestamp:m,commit:p=null,coverage:f,test_pass_rate:c,tests:g=null,lint:v,duration:T,metrics:E}=u,w=u.coverageCounts?.unit??null;return{timestamp:m,commit:p,coverage:f,coverage_unit:w,test_pass_rate:c,tests:g,lint:v,duration:T,metrics:E}}function B(u,{metrics:m}){
const p=(0,R.d6)(u.checkpoints.slice(-1),m),f=(0,F.Bx)(u),c=p.filter(({better:g})=>g!==null);return{peak:C(c,g=>(0,A.XC)(g,f)),trend:P(u.checkpoints,p),metric_settings:L(m)}}function L(u){return u&&Object.fromEntries(Object.entries(u).map(([m,{better:p,unit:f}])=>[m,{better:p,unit:f}]))}function C(u,m){return Object.fromEntries(u.map(p=>[p.id,m(p)]))}function P(u,m){const p=u.filter(({partial:g})=>!g).slice(-W),f=new Map(m.map(g=>[g,(0,D.RO)(g,p)])),c=(g,v)=>f.get(v)?.find(({checkpoint:T})=>T===
g)?.value??null;return p.map(g=>Object.assign({commit:g.commit??null},C(m,v=>c(g,v))))}}),4524:((rt,I,d)=>{d.d(I,{Dx:()=>u,K7:()=>F,ME:()=>L,bY:()=>P,yZ:()=>C});var D=d(5552),A=d(4404);const R=3;function F({tests:m,evidence:p,evidence_count:f},c){const g=(m.length>0?(0,D.Mr)(p):p.map(w=>[w])).slice(0,c),v=f<=c?c:R,T=new Set(g.flatMap(w=>w.slice(0,v))),E=g.map(w=>W(w,v));return{items:E,more:f-E.reduce((w,{count:V})=>w+V,0),rest:p.filter(w=>!T.has(w))}}function W(m,p){const[f,c]=[m.slice(0,p),(0,D.
$d)(m)];if(c===1)return{shown:f,count:c};const{message:g,source:v,expected:T,actual:E}=m[0]??{},w=m.every(b=>b.message===g&&b.expected===T&&b.actual===E),V=({label:b,file:G,line:et,end_line:X})=>({label:b,file:G,line:et,end_line:X}),nt=b=>!w&&(b===0||c<=p);return{count:c,shared:w?{message:g,source:v,expected:T,actual:E}:{source:v},shown:f.map((b,G)=>nt(G)?{...b,source:void 0}:V(b))}}const z={value:m=>(0,A.BP)(m,200)||'""',place:({file:m,line:p})=>`${(0,A.BP)(m,200)}:${p}`};function B({message:m="",
expected:p,actual:f}){const c=v=>` ${v.replace(/[^\p{L}\d.-]+|\.(?!\d)/gu," ").trim()} `.replace(/ +/g," "),g=c(m.slice(0,200));return[p,f].every(v=>v!==void 0&&/\w/.test(v)&&g.includes(c(v)))}function L({expected:m,actual:p,source:f,message:c},{rule:g},v=z){const T=g==="expectation-changed"?"now gets":"got",E=!B({message:c,expected:m,actual:p});return[E&&m!==void 0&&`expected ${v.value(m)}`,E&&p!==void 0&&`${T} ${v.value(p)}`,f&&`at ${v.place(f)}`].filter(Boolean).join(", ")}function C({file:m,
message:p},{rule:f}){return f==="not-checked"&&m===void 0&&p!==void 0}function P({findings:m,inherited_tests:p}){const f=new Set(m.flatMap(({tests:c})=>c));return p.filter(c=>!f.has(c))}function u({line:m,end_line:p}){return m===void 0?"":p!==void 0&&p>m?`${m}-${p}`:String(m)}})};
