export const id=8279,ids=[8279],modules={44252:((I,u,t)=>{t.d(u,{_n:()=>s,kA:()=>$,ql:()=>W});var d=t(73024),M=t.n(d),c=t(76760),D=t.n(c),i=t(57975),_=t.n(i),o=t(80546),a=t.n(o),e=t(86166),n=t(93651),l=t(64443);class s extends e.P{}const E=["SIGINT","SIGTERM","SIGHUP"],T=16e3,R=2e8,S=40,G=2**31-1,H=1e3;async function W(r,P){const{cwd:p,env:A,log:v,output:V,printed:g,timeoutMs:B,signal:h}=P;h?.throwIfAborted();const O=a()(r.program,r.args??[],{cwd:p,env:{...A,...r.env,...r.path&&F(r.path,A)},shell:!r.
args,stdio:["ignore","pipe","pipe"],detached:process.platform!=="win32",windowsHide:!0}),Q=O.pid===void 0?void 0:(0,l.R)({pid:O.pid});let C="";const w=(f,U=L=>L)=>{O[f]?.setEncoding("utf8").on("data",L=>{g&&g[f].length<R&&(g[f]+=L);const K=U(L);C=(C+K).slice(-T),V?.write(K),v&&(0,d.appendFileSync)(v,K)})};w("stdout",r.digestStdout),w("stderr");let j=!1;const m=()=>{O.pid!==void 0&&(0,n.x)(O.pid)},z=()=>{j=!0,m()},y=[],N=f=>{y.push(f),m()},x=B?setTimeout(z,Math.min(B,G)):void 0;O.once("exit",()=>{
clearTimeout(x),P.endsLeftovers&&O.pid!==void 0&&(0,n.A)(O.pid)}),h?.addEventListener("abort",m);for(const f of E)process.on(f,N);try{const f=await J(O,r.program);if(y[0])throw new s(`Stopped by ${y[0]}.`);h?.throwIfAborted();const U=(0,i.stripVTControlCharacters)(C).trimEnd().split(/\r?\n/);return{exitCode:f,timedOut:j,tail:U.slice(-S).join(`
`)}}finally{Q?.(),clearTimeout(x),h?.removeEventListener("abort",m);for(const f of E)process.off(f,N)}}function $(r,P){return W(r,{...P,output:null,log:void 0,printed:void 0}).catch(p=>{if(p instanceof e.P&&!(p instanceof s))return null;throw p})}function F(r,P){const p=Object.keys(P).find(A=>A.toUpperCase()==="PATH")??"PATH";return{[p]:[...r,P[p]].join(c.delimiter)}}function J(r,P){return new Promise((p,A)=>{r.once("error",v=>{A(new e.P(`Could not start ${P} (${v.message}). Install it, or put i\
t on PATH.`))}),r.once("exit",()=>{setTimeout(()=>{r.stdout?.destroy(),r.stderr?.destroy()},H).unref()}),r.once("close",p)})}}),93651:((I,u,t)=>{t.d(u,{A:()=>D,x:()=>c});var d=t(31421),M=t.n(d);function c(o){if(process.platform==="win32"){(0,d.spawnSync)("taskkill",["/pid",String(o),"/T","/F"],{windowsHide:!0});return}for(const a of i(o))_(-a),_(a)}function D(o){process.platform!=="win32"&&_(-o)}function i(o){const{stdout:a,error:e}=(0,d.spawnSync)("ps",["-A","-o","pid=","-o","ppid="],{encoding:"\
utf8"}),n=e?[]:[...a.matchAll(/(\d+) +(\d+)/g)],l=new Set([o]);for(const s of l)for(const[,E,T]of n)Number(T)===s&&l.add(Number(E));return l}function _(o){try{process.kill(o,"SIGKILL")}catch{}}}),98279:((I,u,t)=>{t.r(u),t.d(u,{runMetric:()=>D});var d=t(44252),M=t(23878),c=t(41790);async function D(i,_,o){const a={stdout:"",stderr:""},{exitCode:e,timedOut:n,tail:l}=await(0,d.ql)({program:_,path:(0,c.Sg)(o.cwd,o.env)},{...o,output:null,printed:a}),s=a.stdout.trim().split(`
`).at(-1)??"",E=(0,M.Po)(s);if(E!==null&&(e===0||e===1&&a.stderr.trim()===""))return{value:E};const T=S=>({rule:"metric-worse",cause:S});if(e===0)return{unchecked:T((0,M.Qx)(i,s)),refusal:(0,M.Qx)(i,s)};const R=n?"timed out.":`failed: ${l.split(`
`).at(-1)?.slice(0,300)||"it printed nothing."}`;return{unchecked:T(`The metric ${i} has no value, as \`${_}\` ${R}`)}}}),41790:((I,u,t)=>{t.d(u,{Sg:()=>a,rN:()=>_,tD:()=>i,x1:()=>o});var d=t(73024),M=t.n(d),c=t(76760),D=t.n(c);function i(e){const n=(0,c.dirname)(e);return n===e||(0,d.existsSync)((0,c.join)(e,".git"))?[e]:[e,...i(n)]}const _=["**/{node_modules,site-packages,venv,vendor,target}/**"];function o(e,n){const l=i(e).flatMap(s=>[".venv","venv","env"].map(E=>(0,c.join)(s,E)));return[...n.
VIRTUAL_ENV?[n.VIRTUAL_ENV]:[],...l]}function a(e,n){const l=process.platform==="win32"?"Scripts":"bin";return[...i(e).map(s=>(0,c.join)(s,"node_modules",".bin")),...o(e,n).filter(s=>(0,d.existsSync)((0,c.join)(s,"pyvenv.cfg"))).map(s=>(0,c.join)(s,l))].filter(s=>(0,d.existsSync)(s))}}),64443:((I,u,t)=>{t.d(u,{R:()=>a,s:()=>o});var d=t(31421),M=t.n(d),c=t(93651);const D=String.raw`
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
});`;let i,_=0;async function o(n){_++===0&&(i=e());try{return await n()}finally{--_===0&&(i?.end(),i=void 0)}}function a(n){const l=i;return l?(l.write(`+${JSON.stringify(n)}
`),()=>{"pid"in n&&(0,c.A)(n.pid),l.write(`-${JSON.stringify(n)}
`)}):()=>{}}function e(){const n=(0,d.spawn)(process.execPath,["--eval",D],{stdio:["pipe","ignore","ignore"],env:{PATH:process.env.PATH},detached:!0,windowsHide:!0});return n.on("error",()=>{}).unref(),n.stdin.on("error",()=>{})}})};
