export const id=7093,ids=[7093],modules={7093:((e,s,o)=>{o.d(s,{parseYaml:()=>d.parse});var d=o(8815)})};
