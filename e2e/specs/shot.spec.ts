import {test} from './testing';
const S={raft:[3,{algorithm:'raft',processes:[1,2,3,4,5],logs:{1:[1,1,2],3:[1,1,3,3]},timeouts:{election:{1:[7],2:[14],3:[14],4:[14],5:[14]}}},{sends:[{to:1,kind:'refuse',term:4}]}],
hs:[2,{algorithm:'hirschberg-sinclair',processes:[1,2,5,4,3],events:[{at:0,start:1}]},{sends:[{to:'next',kind:'probe',id:2,hops:1},{to:'previous',kind:'probe',id:2,hops:1}]}],
echo:[3,{algorithm:'echo',processes:[1,2,3,4,5],edges:[[1,2],[1,3],[2,3],[3,4],[3,5]],events:[{at:0,start:1}]},{sends:[2,4,5].map(to=>({to,kind:'wave',id:1}))}]};
import {algorithmNamed} from '../../shared/algorithms';
for (const [n,[id,scenario,answer]] of Object.entries(S)) test('shot '+n, async ({page,seatAna,phone})=>{await page.setViewportSize({width:360,height:640}); const {move}=await seatAna(id,{scenario}); await move(1); await phone.compose(algorithmNamed(scenario.algorithm),answer); await page.screenshot({path:`/tmp/scratch/core/${n}.png`});});
