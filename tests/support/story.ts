import { readFileSync } from 'node:fs';
import { mapWith } from './maps';

const pictureOf = (side) => ({
  type: 'image/png',
  width: side,
  height: side,
  data: readFileSync(`assets/icons/${side}x${side}.png`, 'base64'),
});

export const SCRIPTS = {
  arabic: 'باب القمر',
  hebrew: 'שער הירח',
  thai: 'ประตูจันทร์',
};

const BACKGROUND = `For nine days the lamp in the [[Mill]] has been *humming*, and the flour comes out blue. The miller blames her brother. The cause is [[Oss]], a toll-keeping daemon that has begun to charge the real world for crossing it.

### What Oss wants
Oss was built to count travellers, and has had none for an age. It now counts grains.

- It will not leave the [[Toll House]].
- It accepts **any** payment that it has not seen before.
  1. A song will do.
  2. So will a ~~lie~~ story.

> “I only wish to be sure of the total.”

![The lamp, as the miller drew it](picture_lamp "for players")

| d6 | What the flour does |
|---|---|
| 1–2 | Hums the note of the lamp |
| 3–4 | Settles into a map of the [[Quay]] |
| 5 | Counts itself aloud, slowly, and starts again whenever someone coughs |
| 6 | Nothing at all |`;

const HOOKS = `**The miller’s plea.** She offers a year of bread to whoever stops the humming.

**A blue loaf.** One of the party eats it, and dreams in numbers until the [[Resolution]].

| Tier | Wasps | Toll | Lock | Reward | Time |
|---|---|---|---|---|---|
| 1 | One | A song | Level 3 | Bread | A day |
| 2 | Two | A secret | Level 4 | A cypher | A night |`;

/** An adventure with all that a story can hold: chapters, tables, pictures, a real place and other scripts. */
export function storyMap() {
  return mapWith(
    {
      nodes: {
        'Ommer Vale': ['Green', 'Mill', 'Loft'],
        Tollgate: ['Quay', 'Toll House', 'Cell', 'Rope Walk'],
        Babel: Object.values(SCRIPTS),
      },
      barriers: [
        ['Green', 'Mill', { state: 'open' }],
        ['Mill', 'Loft', { state: 'locked', appearance: 'a trapdoor' }],
        ['Quay', 'Toll House', { appearance: 'a brass turnstile' }],
        ['Cell', 'Rope Walk', { state: 'open' }],
        [SCRIPTS.arabic, SCRIPTS.hebrew],
        [SCRIPTS.hebrew, SCRIPTS.thai],
      ],
      conduits: [['Rope Walk', SCRIPTS.arabic]],
    },
    (add, id, map) => {
      const write = (name, fields) =>
        Object.assign(map.frames[id(name)] ?? map.nodes[id(name)], fields);
      const chapter = (name, order, fields) =>
        Object.assign(add('chapters', { name, ...fields }), { order });
      Object.assign(map, {
        title: 'The Blue Flour',
        tier: 2,
        readAloud: 'The mill at Ommer Vale turns with no wind, and something in it is counting.',
        notes:
          'A night’s play. The party follows a humming lamp into a toll house that has outlived its road, and must pay, cheat or console its keeper.',
        pictures: { picture_lamp: pictureOf(512), picture_seal: pictureOf(256) },
      });
      chapter('Background', 0, { text: BACKGROUND });
      chapter('Hooks', 1, { text: HOOKS, intrusions: 'The miller’s brother follows them in.' });
      write('Ommer Vale', { order: 2, real: true, readAloud: 'Blue dust lies on every sill.' });
      write('Tollgate', {
        order: 3,
        level: 4,
        readAloud: 'Wet brass, ticking, a smell of pennies.',
        hearsay:
          'A ferryman owes Oss a toll from before the moon was green.\nThe wasps can be paid in sugar.',
        oddities: 'A coin that is always warm.',
      });
      chapter('Interlude', 4, { text: 'By now the flour has reached the next village.' });
      write('Babel', { order: 5 });
      chapter('Resolution', 6, { text: 'If Oss is given a total, it sleeps.' });
      write('Green', { entry: true, readAloud: 'Geese stand in a row, facing the mill.' });
      write('Toll House', {
        readAloud: 'A booth, a bell, and a ledger as long as a street.',
        passages: [{ cue: 'If the bell is rung', text: 'Every page turns at once.' }],
        notes:
          'Oss will not open the [[Cell]] while the wasps are awake.\n\n![The seal of the toll](picture_seal)',
        intrusions: 'The toll bell rings, and every door shuts.',
      });
      write('Cell', { goal: true, level: 6, notes: 'The total is written on the wall.' });
      write(SCRIPTS.arabic, {
        readAloud:
          'ضوء أزرق يتسرب من تحت الباب، وصوت خافت يعد حبات القمح واحدة بعد أخرى حتى يصل إلى 100 ثم يبدأ من جديد.',
      });
      write(SCRIPTS.hebrew, {
        readAloud:
          'אור כחול בוקע מתחת לדלת, וקול חרישי סופר את גרגרי החיטה בזה אחר זה עד 100 ואז מתחיל מחדש.',
      });
      write(SCRIPTS.thai, {
        readAloud:
          'แสงสีฟ้าลอดออกมาจากใต้ประตูและมีเสียงแผ่วเบากำลังนับเมล็ดข้าวทีละเมล็ดจนครบร้อยแล้วจึงเริ่มนับใหม่อีกครั้ง',
      });
      add('vertices', { name: 'Lamp', frame: id('Quay'), standsIn: id('Mill') });
      const frame = id('Toll House');
      const oss = add('occupants', {
        name: 'Oss',
        kind: 'npc',
        frame,
        level: 5,
        look: 'An abacus in a hat.',
        motive: 'To know the total.',
      });
      add('occupants', {
        name: 'Gate wasp',
        frame,
        count: 2,
        armor: 2,
        intrusions: 'A wasp takes a coin and flies off with it.',
      });
      const key = add('keys', { name: 'Ferry token', carrier: oss.id });
      add('items', {
        name: 'Rain pin',
        kind: 'cypher',
        level: 4,
        frame: id('Quay'),
        notes: 'It rains indoors for an hour.',
      });
      add('barriers', {
        from: frame,
        to: id('Cell'),
        state: 'locked',
        keys: [key.id],
        hazard: { text: 'Sparks', damage: 8 },
      });
    },
  );
}
