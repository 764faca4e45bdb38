export const id=5044,ids=[5044],modules={45044:((e,s,o)=>{o.d(s,{parseYaml:()=>d.parse});var d=o(38815)})};
