import { wordSet } from "../language-data.js";

export const stopWords = wordSet(`
  a about above across actually after again against ago all almost along already also although always am among an and
  another any anyone anything anyway are arent around as at away back be became because become been before behind
  being below besides between bit both but by came can cannot cant come comes could couldnt definitely did didn didnt
  do does doesn doesnt doing don done dont down during each either else enough especially etc even ever every everyone
  everything extremely few for from further get gets getting give given go goes going gone got had hadnt has hasnt
  have havent having he her here hers herself hes him himself his how however i if im in instead into is isn isnt it
  its itself ive just least less let ll lot lots made make makes many may maybe me might mine more most mostly much
  must my myself nd neither never no none nor not nothing now of off often oh on once one ones only onto or other
  others our ours ourselves out over own per perhaps pretty probably put quite rather rd re really said same say see
  seem seemed seems several shall she shes should shouldnt since so some someone something sometimes somewhat still
  such sure take th than that thats the their theirs them themselves then there theres these they theyre theyve thing
  things think this those though three through throughout thus till to told too took totally toward towards two under
  unless until up upon us ve very via was wasn wasnt way we went were weren werent weve what whats when where whether
  which while who whom whose why will with within without wont would wouldnt yes yet you youd youll your youre yours
  yourself youve
`);

export const commonWords = wordSet(`
  amazing apartment awesome awful bad bathroom battery beach beautiful bed beds best better big bought breakfast
  brilliant broke broken buy cheap chicken clean close cold comfortable comfy crap crash crashes customer day days
  delicious delivery dinner dirty drinks easy enjoy excellent expensive experience fab fantastic fast favorite
  favourite fine first fit fits fix food free fresh fun garbage good great happy hate help high horrible host hot job
  keeps kind large late liked little location loud love loves lunch meal money need needs new nice night noise noisy
  okay old order outstanding people perfect phone place pleasant please poor price quality quick quiet recommend room
  rooms rubbish rude screen shower size slow small sound spot staff stars stay sucks superb tasty terrible thank
  thanks time trip unfriendly update use useless value view wait waiter walk want warm waste weekend well work works
  worse worst worth wrong year yummy
`);
