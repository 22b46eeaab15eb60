import { writeFileSync } from 'node:fs';
import { test } from 'vitest';
import { toLatex } from '../../src/report/latex';
import { toText } from '../../src/report/formats';
import { wordFile } from '../../src/report/wordFile';
import { reportFor, DESIGNS, madeUp } from './designs';
import { studyOf } from '../support/studies';
import { variablesStudy } from '../support/ratings';
test('x', async () => {
 const T='20 5 2 1 0 / 4 15 6 2 0 / 1 5 18 4 1 / 0 2 3 12 2 / 0 0 1 2 9';
 const s=studyOf(T,{weights:'linear',labels:['Definitely no evidence of disease progression','Probably not progressing on imaging','Indeterminate or uninterpretable findings','Probable radiological progression','Unequivocal progression with new lesions']},{orderGiven:true});
 const secs=[s,DESIGNS.models(1)].map(x=>({...reportFor(x).sections[1],paragraphs:[]}));
 writeFileSync('/tmp/rep/long.tex',toLatex(secs)); writeFileSync('/tmp/rep/t.docx',Buffer.from(await (await wordFile(secs)).arrayBuffer()));
 const rows=madeUp(3,{raters:4,items:60}); const g=rows.map((_,i)=>i%2);
 const v=variablesStudy(Array.from({length:25},(_,i)=>madeUp(i*77+5,{levels:2,accuracy:.85})),{categories:[1,2]}); v.variables.forEach(x=>x.categories=['Yes','No']);
 writeFileSync('/tmp/rep/out.txt',[v, variablesStudy([rows,madeUp(9,{raters:4,items:60})],{group:g,areStages:true,comparedGroups:[0,1]}), variablesStudy([rows],{group:g,kinds:['person','person','person','model']})].map(x=>toText(reportFor(x).sections.slice(0,2).map(o=>({...o,tables:o.tables.map(t=>({...t,rows:t.rows.slice(0,2)}))})))).join('\n=====\n').replaceAll('\n\n','\n'));
});
