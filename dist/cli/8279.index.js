export const id=8279,ids=[8279],modules={1871:((D,_,t)=>{t.d(_,{Mn:()=>m,Mv:()=>K,_n:()=>s,gR:()=>h,kA:()=>F,ql:()=>W});var d=t(3024),P=t.n(d),a=t(6760),p=t.n(a),c=t(7975),u=t.n(c),n=t(546),l=t.n(n),o=t(6166),e=t(3651),i=t(4443);class s extends o.P{}function m(r){return r===null||[126,127,9009].includes(r)}const h=["SIGINT","SIGTERM","SIGHUP"],R=16e3,L=2e8,G=40,K=2**31-1,H=1e3;async function W(r,O){const{cwd:E,env:v,log:T,output:Q,printed:S,timeoutMs:B,signal:A}=O;A?.throwIfAborted();const M=l()(
r.program,r.args??[],{cwd:E,env:{...v,...r.env,...r.path&&J(r.path,v)},shell:!r.args,stdio:["ignore","pipe","pipe"],detached:process.platform!=="win32",windowsHide:!0}),b=M.pid===void 0?void 0:(0,i.R)({pid:M.pid});let C="";const N=(f,U=g=>g)=>{M[f]?.setEncoding("utf8").on("data",g=>{S&&S[f].length<L&&(S[f]+=g);const w=U(g);C=(C+w).slice(-R),Q?.write(w),T&&(0,d.appendFileSync)(T,w)})};N("stdout",r.digestStdout),N("stderr");let j=!1;const I=()=>{M.pid!==void 0&&(0,e.x)(M.pid)},z=()=>{j=!0,I()},y=[],
x=f=>{y.push(f),I()},$=B?setTimeout(z,Math.min(B,K)):void 0;M.once("exit",()=>{clearTimeout($),O.endsLeftovers&&M.pid!==void 0&&(0,e.A)(M.pid)}),A?.addEventListener("abort",I);for(const f of h)process.on(f,x);try{const f=await V(M,r.program);if(y[0])throw new s(`Stopped by ${y[0]}.`);A?.throwIfAborted();const U=(0,c.stripVTControlCharacters)(C).trimEnd().split(/\r?\n/);return{exitCode:f,timedOut:j,tail:U.slice(-G).join(`
`)}}finally{b?.(),clearTimeout($),A?.removeEventListener("abort",I);for(const f of h)process.off(f,x)}}function F(r,O){return W(r,{...O,output:null,log:void 0,printed:void 0}).catch(E=>{if(E instanceof o.P&&!(E instanceof s))return null;throw E})}function J(r,O){const E=Object.keys(O).find(v=>v.toUpperCase()==="PATH")??"PATH";return{[E]:[...r,O[E]].join(a.delimiter)}}function V(r,O){return new Promise((E,v)=>{r.once("error",T=>{v(new o.P(`Could not start ${O} (${T.message}). Install it, or put i\
t on PATH.`))}),r.once("exit",()=>{setTimeout(()=>{r.stdout?.destroy(),r.stderr?.destroy()},H).unref()}),r.once("close",E)})}}),3878:((D,_,t)=>{t.d(_,{Bm:()=>c,Po:()=>a,Qx:()=>p});var d=t(6166),P=t(5425);function a(u){const n=/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(u.trim())?Number(u):NaN;return Number.isFinite(n)?n:null}function p(u,n){return`The metric ${u} is ${JSON.stringify(n.trim().slice(0,60))}, which is not a number. Give one such as 1250 or 0.75, with no unit.`}function c(u){const n=new Map;
for(const l of u.map(o=>o.trim())){if(l===""||l.startsWith("#"))continue;const[,o="",e=""]=/^([^=]*)=(.*)$/s.exec(l)??/^(.*?):(\s.*|[^:]*)$/s.exec(l)??[],i=o.trim();if(!i)throw new d.P(`The metric "${l}" needs a name and a value, as in bundle=1250.`);const s=a(e);if(s===null)throw new d.P(p(i,e));if((n.get(i)??s)!==s)throw new d.P(`The metric ${i} is given twice. Give it once.`);n.set(i,s)}return(0,P.t)("A metric",n.keys()),Object.fromEntries(n)}}),3651:((D,_,t)=>{t.d(_,{A:()=>p,x:()=>a});var d=t(
1421),P=t.n(d);function a(n){if(process.platform==="win32"){(0,d.spawnSync)("taskkill",["/pid",String(n),"/T","/F"],{windowsHide:!0});return}for(const l of c(n))u(-l),u(l)}function p(n){process.platform!=="win32"&&u(-n)}function c(n){const{stdout:l,error:o}=(0,d.spawnSync)("ps",["-A","-o","pid=","-o","ppid="],{encoding:"utf8"}),e=o?[]:[...l.matchAll(/(\d+) +(\d+)/g)],i=new Set([n]);for(const s of i)for(const[,m,h]of e)Number(h)===s&&i.add(Number(m));return i}function u(n){try{process.kill(n,"SIG\
KILL")}catch{}}}),8279:((D,_,t)=>{t.r(_),t.d(_,{runMetric:()=>p});var d=t(1871),P=t(3878),a=t(1790);async function p(c,u,n){const l={stdout:"",stderr:""},{exitCode:o,timedOut:e,tail:i}=await(0,d.ql)({program:u,path:(0,a.Sg)(n.cwd,n.env)},{...n,output:null,printed:l}),s=l.stdout.trim().split(`
`).at(-1)??"",m=(0,P.Po)(s);if(m!==null&&(o===0||o===1&&l.stderr.trim()===""))return{value:m};const h=L=>({rule:"metric-worse",cause:L});if(o===0)return{unchecked:h((0,P.Qx)(c,s)),refusal:(0,P.Qx)(c,s)};const R=e?"timed out.":`failed: ${i.split(`
`).at(-1)?.slice(0,300)||"it printed nothing."}`;return{unchecked:h(`The metric ${c} has no value, as \`${u}\` ${R}`)}}}),1790:((D,_,t)=>{t.d(_,{Sg:()=>l,rN:()=>u,tD:()=>c,x1:()=>n});var d=t(3024),P=t.n(d),a=t(6760),p=t.n(a);function c(o){const e=(0,a.dirname)(o);return e===o||(0,d.existsSync)((0,a.join)(o,".git"))?[o]:[o,...c(e)]}const u=["**/{node_modules,site-packages,venv,vendor,target}/**"];function n(o,e){const i=c(o).flatMap(s=>[".venv","venv","env"].map(m=>(0,a.join)(s,m)));return[...e.VIRTUAL_ENV?
[e.VIRTUAL_ENV]:[],...i]}function l(o,e){const i=process.platform==="win32"?"Scripts":"bin";return[...c(o).map(s=>(0,a.join)(s,"node_modules",".bin")),...n(o,e).filter(s=>(0,d.existsSync)((0,a.join)(s,"pyvenv.cfg"))).map(s=>(0,a.join)(s,i))].filter(s=>(0,d.existsSync)(s))}}),4443:((D,_,t)=>{t.d(_,{R:()=>l,s:()=>n});var d=t(1421),P=t.n(d),a=t(3651);const p=String.raw`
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
});`;let c,u=0;async function n(e){u++===0&&(c=o());try{return await e()}finally{--u===0&&(c?.end(),c=void 0)}}function l(e){const i=c;return i?(i.write(`+${JSON.stringify(e)}
`),()=>{"pid"in e&&(0,a.A)(e.pid),i.write(`-${JSON.stringify(e)}
`)}):()=>{}}function o(){const e=(0,d.spawn)(process.execPath,["--eval",p],{stdio:["pipe","ignore","ignore"],env:{PATH:process.env.PATH},detached:!0,windowsHide:!0});return e.on("error",()=>{}).unref(),e.stdin.on("error",()=>{})}})};
