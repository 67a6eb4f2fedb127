// Whose saves are whose. All the pages of one site share the browser's storage, and a game may move or be updated.
import { fingerprint } from "../shared/bytes";
import type { ProgramFile } from "../shared/core";
import { ask } from "../shared/questions";
import { StoredShelf } from "../shared/shelf";
import { newId, store, stored, storedJson, storedUnder } from "../shared/storage";

/** interpreter/tools/page/identity.hpp describes these. */
export interface Identity {
  game: string;
  traits: number[];
  content: number[];
}

interface Version extends Omit<Identity, "game"> {
  address: string;
}

/** A game that has saved. */
interface Known {
  id: string;
  name: string;
  game: string;
  versions: Version[];
  shelves: string[];
}

const MOST_VERSIONS = 4;
/** How much of two programs must be the same, for one to be a version of the other. */
const LEAST_LIKENESS = { atOneAddress: 1 / 4, elsewhere: 2 / 3 };
const DOUBT = "This browser has saves from a game that is much like this one. Is this a new version of that game?";

function likeness(one: number[], other: number[]): number {
  const sample = [...new Set([...one, ...other])].sort((a, b) => a - b).slice(0, Math.max(one.length, other.length));
  return sample.filter((trait) => one.includes(trait) && other.includes(trait)).length / sample.length;
}

function holdsAll(one: number[], other: number[]): boolean {
  return new Set([...one, ...other]).size === one.length;
}

/**
 * A game that has moved, and has other words or levels in place of some that it had, looks just like a second game on
 * the same engine. Only a person can tell which it is.
 */
function compare(earlier: Version, own: Version): { share: number; isSure: boolean } | undefined {
  const share = likeness(earlier.traits, own.traits);
  const isHere = own.address !== "" && earlier.address === own.address;
  const isSure = isHere || holdsAll(earlier.content, own.content) || holdsAll(own.content, earlier.content);
  return share > LEAST_LIKENESS[isHere ? "atOneAddress" : "elsewhere"] ? { share, isSure } : undefined;
}

async function recognise(games: Known[], name: string, game: string, own: Version): Promise<Known | undefined> {
  const named = games.find((known) => game !== "" && known.game === game);
  if (named) return named;
  const kin = games
    .filter((known) => known.game === "" && known.name === name)
    .flatMap((known) => known.versions.flatMap((each) => compare(each, own) ?? []).map((how) => ({ known, ...how })));
  const [best] = kin.sort((a, b) => Number(b.isSure) - Number(a.isSure) || b.share - a.share);
  return best && (best.isSure || (await ask(DOUBT, "Yes, use its saves", "No"))) ? best.known : undefined;
}

function knownGames(): Known[] {
  const isVersion = (version?: Version): boolean => Array.isArray(version?.traits) && Array.isArray(version.content);
  return storedUnder("known:").flatMap((id) => {
    const known = storedJson(`known:${id}`) as Known | null | undefined;
    const isWhole = Array.isArray(known?.versions) && known.versions.every(isVersion) && Array.isArray(known.shelves);
    return isWhole ? known : [];
  });
}

/** Version 0.1 kept saves by the program's bytes and by the page's path. One game inherits each of those shelves. */
function inheritedShelves(file: ProgramFile, name: string, games: Known[]): string[] {
  // The game may since have become a tape, as it does when it is compiled.
  const byPath = [file.name, `${name}.bas`].map((each) => `page:${location.pathname}:${each}`);
  const shelves = [`game:${fingerprint(file.bytes)}:${file.name}`, ...byPath];
  return shelves.filter((shelf) => stored(`tapes:${shelf}`) && !games.some((known) => known.shelves.includes(shelf)));
}

export async function shelfFor(file: ProgramFile, name: string, identity: Identity): Promise<StoredShelf> {
  const { game, traits, content } = identity;
  // A frame that is given its text has no address of its own.
  const address = /^(https?|file):$/.test(location.protocol) ? location.pathname + location.search : "";
  const own = { address, traits, content };
  const games = knownGames();
  const known = await recognise(games, name, game, own);
  const id = known?.id ?? newId();
  const shelves = known?.shelves ?? [`id:${id}`, ...inheritedShelves(file, name, games)];
  const earlier = known?.versions.filter((version) => JSON.stringify(version) !== JSON.stringify(own)) ?? [];
  const now: Known = { id, name, game, versions: [own, ...earlier].slice(0, MOST_VERSIONS), shelves };
  const remember = (): boolean => store(`known:${id}`, JSON.stringify(now));
  if (known ?? shelves.length > 1) remember();
  return new StoredShelf(shelves, remember);
}
