import { wordSet } from '../../names/word-set.ts';

// Common names of several countries, less those that are also everyday or clinical words, such as
// White, May, Mark, Rose and Will.

export const GIVEN_NAMES = wordSet(`
  aaron abdul abigail adam adrian agnes ahmad ahmed aisha alan albert alberto alejandro alex
  alexander alexandra alfred ali alice alicia alison amanda amelia amina amir amit amy andre andrea
  andreas andrew andrzej angela anita anja ann anna anne anthony antonio arjun arthur ashley barbara
  beatriz ben benjamin bernard beth betty beverly bob bonnie brandon brenda brian brigitte brittany
  bruce bruno bryan camille carl carla carlos carmen carol caroline carolyn catherine charles
  charlie charlotte cheryl chloe chris christina christine christopher claire clara claudia cornelis
  craig cynthia daan daniel daniela danielle dave david deborah debra denise dennis diana diane
  diego dieter dirk dmitri donald donna doris dorothy douglas dylan edith eduardo edward elena
  elisabeth elizabeth ella ellen emily emma eric erik erika erin ethan eugene eva eve evelyn fatima
  felix fernando fiona frances francesca francesco francisco francois frank fred gabriel gabriela
  gary george gerald gerard giovanni giulia giuseppe gloria grace greg gregory hannah hans harold
  harry hassan heather heidi helen helena helga helmut hendrik henry hiroshi howard hugo ian ibrahim
  ines ingrid irene isabel isabella isabelle ivan jack jacob jacqueline jacques james jan jane janet
  janice jason javier jean jeffrey jennifer jeremy jerry jesse jessica jill jim joan joanna joao joe
  johan johanna johannes john jonathan jorge jose josef joseph joshua joyce juan judith judy julia
  julie jurgen justin karen karin karl katarzyna kate katherine kathleen kathryn kayla keith kelly
  kenneth kevin kim kimberly klaus kwame kyle larry lars laura lauren lawrence leo leonard liam
  linda lisa lori louis louise luca lucas lucia lucy luis lukas luke manuel marco margaret maria
  marie marilyn mario marta martha martin mary matteo matthew megan mehmet mei melissa mia michael
  michel michelle miguel mike mohamed mohammad mohammed monica monika muhammad mustafa nancy natalia
  natalie nathan nicholas nicolas nicole nina noah nora olga oliver olivia omar oscar pablo pamela
  paolo patricia patrick paul paula pedro peter petra philip philippe pierre piet pieter piotr priya
  rachel rafael rahul raj ralph raymond rebecca ricardo richard rita robert roberto roger ronald
  rosa roy russell ruth ryan sabine sally sam samantha samuel sandra sanne sara sarah scott sean
  sergei sharon shirley silvia simon sofia sophia sophie stefan stephanie stephen steve steven susan
  susanne sven teresa terry theresa thomas tim timothy tina tom tomasz tony tyler ursula valerie
  victor victoria vincent walter wayne wei wendy werner willem william wolfgang yuki yusuf zachary
  zoe
`);

export const FAMILY_NAMES = wordSet(`
  adams allen alvarez andersen anderson andersson bailey baker bakker becker bennett bernard bianchi
  brooks campbell carter castillo chavez chen clark clarke collins cooper cruz davies davis dekker
  diaz doe dubois durand edwards evans fernandez ferrari fischer flores foster garcia gomez gonzalez
  gutierrez hall hansen harris hernandez hoffmann huang hughes ivanov jackson jansen janssen jensen
  jimenez johansson johnson jones kaur kelly khan kim kowalski kumar larsen lee lefebvre lewis li
  liu lopez martin martinez meijer mendoza meyer miller mitchell moller moore morales moreau morgan
  morris mueller mulder muller murphy myers nelson nguyen nielsen nowak obrien oliveira ortiz parker
  patel pereira perez peterson phillips ramirez ramos reyes richardson rivera roberts robinson
  rodriguez rogers ross rossi ruiz russo sanchez sanders santos sato schmidt schneider schulz scott
  sharma silva singh smit smith stewart suzuki tanaka taylor thomas thompson torres tran turner
  visser wagner walker wang watson weber williams wilson wright wu yang yilmaz zhang
`);
