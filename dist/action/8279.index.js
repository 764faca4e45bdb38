export const id=8279,ids=[8279],modules={44252:((A,u,t)=>{t.d(u,{Mv:()=>W,_n:()=>r,kA:()=>F,ql:()=>B});var d=t(73024),O=t.n(d),l=t(76760),M=t.n(l),i=t(57975),_=t.n(i),s=t(80546),a=t.n(s),e=t(86166),n=t(93651),c=t(64443);class r extends e.P{}function D(o){return o===null||[126,127,9009].includes(o)}const T=["SIGINT","SIGTERM","SIGHUP"],L=16e3,S=2e8,H=40,W=2**31-1,$=1e3;async function B(o,E){const{cwd:p,env:v,log:I,output:Q,printed:g,timeoutMs:w,signal:h}=E;h?.throwIfAborted();const P=a()(o.program,
o.args??[],{cwd:p,env:{...v,...o.env,...o.path&&J(o.path,v)},shell:!o.args,stdio:["ignore","pipe","pipe"],detached:process.platform!=="win32",windowsHide:!0}),z=P.pid===void 0?void 0:(0,c.R)({pid:P.pid});let C="";const N=(f,U=R=>R)=>{P[f]?.setEncoding("utf8").on("data",R=>{g&&g[f].length<S&&(g[f]+=R);const K=U(R);C=(C+K).slice(-L),Q?.write(K),I&&(0,d.appendFileSync)(I,K)})};N("stdout",o.digestStdout),N("stderr");let j=!1;const m=()=>{P.pid!==void 0&&(0,n.x)(P.pid)},X=()=>{j=!0,m()},y=[],x=f=>{y.
push(f),m()},G=w?setTimeout(X,Math.min(w,W)):void 0;P.once("exit",()=>{clearTimeout(G),E.endsLeftovers&&P.pid!==void 0&&(0,n.A)(P.pid)}),h?.addEventListener("abort",m);for(const f of T)process.on(f,x);try{const f=await V(P,o.program);if(y[0])throw new r(`Stopped by ${y[0]}.`);h?.throwIfAborted();const U=(0,i.stripVTControlCharacters)(C).trimEnd().split(/\r?\n/);return{exitCode:f,timedOut:j,tail:U.slice(-H).join(`
`)}}finally{z?.(),clearTimeout(G),h?.removeEventListener("abort",m);for(const f of T)process.off(f,x)}}function F(o,E){return B(o,{...E,output:null,log:void 0,printed:void 0}).catch(p=>{if(p instanceof e.P&&!(p instanceof r))return null;throw p})}function J(o,E){const p=Object.keys(E).find(v=>v.toUpperCase()==="PATH")??"PATH";return{[p]:[...o,E[p]].join(l.delimiter)}}function V(o,E){return new Promise((p,v)=>{o.once("error",I=>{v(new e.P(`Could not start ${E} (${I.message}). Install it, or put i\
t on PATH.`))}),o.once("exit",()=>{setTimeout(()=>{o.stdout?.destroy(),o.stderr?.destroy()},$).unref()}),o.once("close",p)})}}),93651:((A,u,t)=>{t.d(u,{A:()=>M,x:()=>l});var d=t(31421),O=t.n(d);function l(s){if(process.platform==="win32"){(0,d.spawnSync)("taskkill",["/pid",String(s),"/T","/F"],{windowsHide:!0});return}for(const a of i(s))_(-a),_(a)}function M(s){process.platform!=="win32"&&_(-s)}function i(s){const{stdout:a,error:e}=(0,d.spawnSync)("ps",["-A","-o","pid=","-o","ppid="],{encoding:"\
utf8"}),n=e?[]:[...a.matchAll(/(\d+) +(\d+)/g)],c=new Set([s]);for(const r of c)for(const[,D,T]of n)Number(T)===r&&c.add(Number(D));return c}function _(s){try{process.kill(s,"SIGKILL")}catch{}}}),98279:((A,u,t)=>{t.r(u),t.d(u,{runMetric:()=>M});var d=t(44252),O=t(23878),l=t(41790);async function M(i,_,s){const a={stdout:"",stderr:""},{exitCode:e,timedOut:n,tail:c}=await(0,d.ql)({program:_,path:(0,l.Sg)(s.cwd,s.env)},{...s,output:null,printed:a}),r=a.stdout.trim().split(`
`).at(-1)??"",D=(0,O.Po)(r);if(D!==null&&(e===0||e===1&&a.stderr.trim()===""))return{value:D};const T=S=>({rule:"metric-worse",cause:S});if(e===0)return{unchecked:T((0,O.Qx)(i,r)),refusal:(0,O.Qx)(i,r)};const L=n?"timed out.":`failed: ${c.split(`
`).at(-1)?.slice(0,300)||"it printed nothing."}`;return{unchecked:T(`The metric ${i} has no value, as \`${_}\` ${L}`)}}}),41790:((A,u,t)=>{t.d(u,{Sg:()=>a,rN:()=>_,tD:()=>i,x1:()=>s});var d=t(73024),O=t.n(d),l=t(76760),M=t.n(l);function i(e){const n=(0,l.dirname)(e);return n===e||(0,d.existsSync)((0,l.join)(e,".git"))?[e]:[e,...i(n)]}const _=["**/{node_modules,site-packages,venv,vendor,target}/**"];function s(e,n){const c=i(e).flatMap(r=>[".venv","venv","env"].map(D=>(0,l.join)(r,D)));return[...n.
VIRTUAL_ENV?[n.VIRTUAL_ENV]:[],...c]}function a(e,n){const c=process.platform==="win32"?"Scripts":"bin";return[...i(e).map(r=>(0,l.join)(r,"node_modules",".bin")),...s(e,n).filter(r=>(0,d.existsSync)((0,l.join)(r,"pyvenv.cfg"))).map(r=>(0,l.join)(r,c))].filter(r=>(0,d.existsSync)(r))}}),64443:((A,u,t)=>{t.d(u,{R:()=>a,s:()=>s});var d=t(31421),O=t.n(d),l=t(93651);const M=String.raw`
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
});`;let i,_=0;async function s(n){_++===0&&(i=e());try{return await n()}finally{--_===0&&(i?.end(),i=void 0)}}function a(n){const c=i;return c?(c.write(`+${JSON.stringify(n)}
`),()=>{"pid"in n&&(0,l.A)(n.pid),c.write(`-${JSON.stringify(n)}
`)}):()=>{}}function e(){const n=(0,d.spawn)(process.execPath,["--eval",M],{stdio:["pipe","ignore","ignore"],env:{PATH:process.env.PATH},detached:!0,windowsHide:!0});return n.on("error",()=>{}).unref(),n.stdin.on("error",()=>{})}})};
