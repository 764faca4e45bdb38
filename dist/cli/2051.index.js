export const id=2051,ids=[2051],modules={4234:((I,m,e)=>{e.d(m,{checkSteps:()=>f,checksAndTests:()=>p,usualChecks:()=>o});var a=e(2512),h=e(5666),u=e(8559);const d=/^(npm|pnpm|yarn) (run )?test$|^bun run test$/;function i(t,r){return t==="auto"||r.some(n=>"command"in n&&n.command===t&&n.project===void 0)||d.test(t)&&r.some(a.c5)}async function f(t,r,n){const l=[];for(const[E,v]of Object.entries(r))if(i(v,n)){const _=A=>A.name.replace(/^test(?= |$)/,()=>E);l.push(...n.map(A=>({...s(A),name:_(A)})))}else{
const _=/^tests?$/.test(E)||await(0,h.p$)(v,t)!==null;l.push({name:E,command:v,isCheck:!0,isSuite:_})}return l}function s(t){return t.isCheck?t:{...t,isCheck:!0,..."command"in t&&{isRun:!0}}}async function p(t,r,n){const l=await f(t,r,n);if(Object.values(r).some(_=>i(_,n)))return l;const E=l.filter(({isSuite:_})=>!_);if(n.some(_=>"command"in _||_.project!==void 0)||E.length===l.length)return[...E,...n];for(const _ of Object.values(r))if(await(0,h.p$)(_,t))return l;return[...l,...n.map(_=>({..._,
name:`${_.name}, for its report`,isFallback:!0}))]}async function o(t,r){const n=await(0,u.LY)(t),l={name:"typecheck",script:"typecheck",isCheck:!0};return r.length===0||n?.scripts.test&&!r.some(a.c5)?[l,{name:"test",script:"test",isCheck:!0,isSuite:!0}]:[...n?[l]:[],...r.map(s)]}}),1871:((I,m,e)=>{e.d(m,{Mn:()=>l,Mv:()=>w,_n:()=>n,gR:()=>E,kA:()=>H,ql:()=>W});var a=e(3024),h=e.n(a),u=e(6760),d=e.n(u),i=e(7975),f=e.n(i),s=e(546),p=e.n(s),o=e(6166),t=e(3651),r=e(4443);class n extends o.P{}function l(c){
return c===null||[126,127,9009].includes(c)}const E=["SIGINT","SIGTERM","SIGHUP"],v=16e3,_=2e8,A=40,w=2**31-1,G=1e3;async function W(c,M){const{cwd:P,env:D,log:S,output:J,printed:L,timeoutMs:B,signal:g}=M;g?.throwIfAborted();const T=p()(c.program,c.args??[],{cwd:P,env:{...D,...c.env,...c.path&&F(c.path,D)},shell:!c.args,stdio:["ignore","pipe","pipe"],detached:process.platform!=="win32",windowsHide:!0}),V=T.pid===void 0?void 0:(0,r.R)({pid:T.pid});let y="";const N=(O,U=C=>C)=>{T[O]?.setEncoding("\
utf8").on("data",C=>{L&&L[O].length<_&&(L[O]+=C);const K=U(C);y=(y+K).slice(-v),J?.write(K),S&&(0,a.appendFileSync)(S,K)})};N("stdout",c.digestStdout),N("stderr");let k=!1;const R=()=>{T.pid!==void 0&&(0,t.x)(T.pid)},Y=()=>{k=!0,R()},j=[],x=O=>{j.push(O),R()},$=B?setTimeout(Y,Math.min(B,w)):void 0;T.once("exit",()=>{clearTimeout($),M.endsLeftovers&&T.pid!==void 0&&(0,t.A)(T.pid)}),g?.addEventListener("abort",R);for(const O of E)process.on(O,x);try{const O=await b(T,c.program);if(j[0])throw new n(
`Stopped by ${j[0]}.`);g?.throwIfAborted();const U=(0,i.stripVTControlCharacters)(y).trimEnd().split(/\r?\n/);return{exitCode:O,timedOut:k,tail:U.slice(-A).join(`
`)}}finally{V?.(),clearTimeout($),g?.removeEventListener("abort",R);for(const O of E)process.off(O,x)}}function H(c,M){return W(c,{...M,output:null,log:void 0,printed:void 0}).catch(P=>{if(P instanceof o.P&&!(P instanceof n))return null;throw P})}function F(c,M){const P=Object.keys(M).find(D=>D.toUpperCase()==="PATH")??"PATH";return{[P]:[...c,M[P]].join(u.delimiter)}}function b(c,M){return new Promise((P,D)=>{c.once("error",S=>{D(new o.P(`Could not start ${M} (${S.message}). Install it, or put i\
t on PATH.`))}),c.once("exit",()=>{setTimeout(()=>{c.stdout?.destroy(),c.stderr?.destroy()},G).unref()}),c.once("close",P)})}}),2512:((I,m,e)=>{e.d(m,{Ch:()=>h,c5:()=>a,kb:()=>u});function a(d){return d.project!==void 0||d.folder!==void 0&&!("command"in d)}function h(d,i){const f=d.steps.filter(({name:o})=>i.includes(o)),s=({tests:o,coverage:t})=>f.length>0?{tests:o,coverage:t}:{tests:[],coverage:[]},p=d.projects&&Object.entries(d.projects).map(([o,t])=>[o,s(t)]);return{...d,steps:f,reports:s(d.
reports),metrics:void 0,projects:p&&Object.fromEntries(p)}}function u(d){const i=d.steps.filter(({isFallback:s})=>s),f=i.length>0?i:d.steps.filter(({isSuite:s})=>s);return{...h(d,f.map(({name:s})=>s)),testsOnly:!0}}}),3651:((I,m,e)=>{e.d(m,{A:()=>d,x:()=>u});var a=e(1421),h=e.n(a);function u(s){if(process.platform==="win32"){(0,a.spawnSync)("taskkill",["/pid",String(s),"/T","/F"],{windowsHide:!0});return}for(const p of i(s))f(-p),f(p)}function d(s){process.platform!=="win32"&&f(-s)}function i(s){
const{stdout:p,error:o}=(0,a.spawnSync)("ps",["-A","-o","pid=","-o","ppid="],{encoding:"utf8"}),t=o?[]:[...p.matchAll(/(\d+) +(\d+)/g)],r=new Set([s]);for(const n of r)for(const[,l,E]of t)Number(E)===n&&r.add(Number(l));return r}function f(s){try{process.kill(s,"SIGKILL")}catch{}}}),1790:((I,m,e)=>{e.d(m,{Sg:()=>p,rN:()=>f,tD:()=>i,x1:()=>s});var a=e(3024),h=e.n(a),u=e(6760),d=e.n(u);function i(o){const t=(0,u.dirname)(o);return t===o||(0,a.existsSync)((0,u.join)(o,".git"))?[o]:[o,...i(t)]}const f=[
"**/{node_modules,site-packages,venv,vendor,target}/**"];function s(o,t){const r=i(o).flatMap(n=>[".venv","venv","env"].map(l=>(0,u.join)(n,l)));return[...t.VIRTUAL_ENV?[t.VIRTUAL_ENV]:[],...r]}function p(o,t){const r=process.platform==="win32"?"Scripts":"bin";return[...i(o).map(n=>(0,u.join)(n,"node_modules",".bin")),...s(o,t).filter(n=>(0,a.existsSync)((0,u.join)(n,"pyvenv.cfg"))).map(n=>(0,u.join)(n,r))].filter(n=>(0,a.existsSync)(n))}}),4443:((I,m,e)=>{e.d(m,{R:()=>p,s:()=>s});var a=e(1421),
h=e.n(a),u=e(3651);const d=String.raw`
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
});`;let i,f=0;async function s(t){f++===0&&(i=o());try{return await t()}finally{--f===0&&(i?.end(),i=void 0)}}function p(t){const r=i;return r?(r.write(`+${JSON.stringify(t)}
`),()=>{"pid"in t&&(0,u.A)(t.pid),r.write(`-${JSON.stringify(t)}
`)}):()=>{}}function o(){const t=(0,a.spawn)(process.execPath,["--eval",d],{stdio:["pipe","ignore","ignore"],env:{PATH:process.env.PATH},detached:!0,windowsHide:!0});return t.on("error",()=>{}).unref(),t.stdin.on("error",()=>{})}})};
