import { fail, ok, type Result } from '../../base/result';
import type { Edit } from '../../edits/edit';
import type { AtlasMap } from '../../model/map';
import { setRulesetData } from '../edits';
import { auraAfter } from './aura';
import { AETHER, ID, incursionOf, type Incursion, type Player } from './fields';
import type { Table } from './table';

export function store(
  map: AtlasMap,
  label: string,
  changes: { table?: Table; party?: Player[] },
): Edit {
  const { table, party } = changes;
  const data = { ...map.rulesets[ID], ...(table && { table }), ...(party && { party }) };
  return setRulesetData(ID, {}, data, label);
}

/** The player of that name, or else the first, with their place in the party. */
export function seated(map: AtlasMap, wanted: string): { seat: number; player?: Player } {
  const { party } = incursionOf(map);
  const seat = Math.max(
    0,
    party.findIndex(({ name }) => name === wanted),
  );
  return { seat, player: party[seat] };
}

/** Pays as much as it can from the vajra that is not invested, type by type. */
export function pay(player: Player, price: number): { payer: Player; owed: number } {
  let owed = price;
  const vajra = player.vajra.map((purse) => {
    const paid = Math.max(0, Math.min(owed, purse.held - purse.invested));
    owed -= paid;
    return { ...purse, held: purse.held - paid };
  });
  return { payer: { ...player, vajra }, owed };
}

/** Nothing, if they have too little. One fee for all is paid in the party's order. */
export function afterEntryFee({ party, oneFee }: Incursion, price: number): Player[] | undefined {
  let owed = oneFee ? price : 0;
  const payers = party.map((player) => {
    const payment = pay(player, oneFee ? owed : price);
    owed = payment.owed + (oneFee ? 0 : owed);
    return payment.payer;
  });
  return owed === 0 ? payers : undefined;
}

/** Only invested Aether burns. `lacking` is how much more was asked for than there is. */
function burnAether(player: Player, amount: number): { burner: Player; lacking: number } {
  let lacking = amount;
  const vajra = player.vajra.map((purse) => {
    if ((purse.type || AETHER) !== AETHER) return purse;
    const burnt = Math.max(0, Math.min(lacking, purse.invested - purse.spent));
    lacking -= burnt;
    return { ...purse, spent: purse.spent + burnt };
  });
  return { burner: { ...player, vajra }, lacking };
}

/** A player after a blow, and what it did in words. */
export function takeBlow(
  map: AtlasMap,
  player: Player,
  damage: number,
  burnt: number,
): Result<{ after: Player; text: string }> {
  const { burner, lacking } = burnAether(player, burnt);
  if (lacking > 0) return fail(`Only ${burnt - lacking} invested Aether is left to burn.`);
  const aura = auraAfter(player.aura, damage, burnt, incursionOf(map).aetherPerPoint);
  const fate = aura === 'Shattered' ? ': expelled, and only passive help from now on' : '';
  return ok({ after: { ...burner, aura }, text: `${player.aura} → ${aura}${fate}` });
}
