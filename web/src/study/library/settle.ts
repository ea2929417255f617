/** Brings into My games whatever is kept elsewhere: games that have just ended, and the first release's stores. */
import { navigate } from '../../app/router.svelte';
import { loadTexts, t } from '../../i18n/index.svelte';
import { notify } from '../../ui/messages.svelte';
import { loadCore } from '../core/module';
import { mapUnhurried } from '../core/unhurried';
import { answer, transact, transactBoth } from '../store/database';
import { changeNote, readNote, type Note } from '../store/notes';
import { appleHome } from '../store/persistence';
import { isEntry, isPlayed, isTime, KINDS, type Entry } from './entry';
import { BOARD_NOTES, firstBoardEntry, firstGameEntry, playedWithLink } from './first-format';
import { joinEntries } from './join';
import { stopWaiting, waitingGames, type WaitingGame } from './keep';
import { playedEntryUnhurried, playedName } from './played-entry';
import { addEntries, holdUnsaved, readShelf, type Shelf } from './shelf';

/** Undefined for what is damaged, which is then left where it is. */
function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

async function waitingEntry(text: string): Promise<Entry | undefined> {
  const game = JSON.parse(text) as WaitingGame & { version: unknown };
  const isWhole = game.version === 1 && isPlayed(game) && isTime(game.ended);
  return isWhole ? playedEntryUnhurried(playedName(game), game) : undefined;
}

/** Says whether storage took them. If not, they are shown from memory, and go on waiting. */
async function settleWaitingGames(): Promise<boolean> {
  const read: { key: string; entry: Entry }[] = [];
  for (const [key, text] of waitingGames()) {
    const entry = await waitingEntry(text).catch(() => undefined);
    if (entry) read.push({ key, entry });
  }
  // The player's data may have been erased meanwhile.
  const waiting = waitingGames();
  const games = read.filter(({ key }) => waiting.has(key));
  if (games.length === 0) return true;
  try {
    await addEntries(games.map(({ entry }) => entry));
  } catch {
    games.forEach(({ entry }) => holdUnsaved(entry));
    return false;
  }
  games.forEach(({ key }) => stopWaiting(key));
  return true;
}

async function migrateGames(): Promise<void> {
  const isOld = (key: IDBValidKey) => !KINDS.some((kind) => String(key).startsWith(`${kind}-`));
  const old = await transact('games', 'readonly', async (store) => {
    const keys = (await answer(store.getAllKeys())).filter(isOld);
    return Promise.all(keys.map(async (key) => ({ key, value: await answer<unknown>(store.get(key)) })));
  });
  const read = await mapUnhurried(old, ({ key, value }) => ({
    key,
    entry: unlessDamaged(() => firstGameEntry(value)),
  }));
  if (!read.some(({ entry }) => entry)) return;
  await transact('games', 'readwrite', async (store) => {
    // Another tab may have moved a game meanwhile, and the player may have commented on it there.
    const present = new Set(await answer(store.getAllKeys()));
    for (const { key, entry } of read) {
      if (!entry || !present.has(key)) continue;
      if (!present.has(entry.id)) store.put(entry, entry.id);
      store.delete(key);
    }
  });
}

/** A board that was the review of a played game joins that game. Any other becomes a study. */
function placeBoard(board: Entry, entries: Entry[]): Entry {
  const { source } = board;
  const game = source ? unlessDamaged(() => playedWithLink(entries, source)) : undefined;
  const joined = game && joinEntries(game, board);
  return joined ? { ...joined, source } : (entries.find(({ id }) => id === board.id) ?? board);
}

async function migrateBoards(): Promise<void> {
  await transactBoth(async (games, notes) => {
    for (const name of BOARD_NOTES) {
      const note = await answer<unknown>(notes.get(name));
      if (note === undefined) continue;
      const { version, value } = Object(note) as { version?: unknown; value?: unknown };
      const read = version === 1 ? unlessDamaged(() => ({ board: firstBoardEntry(value) })) : undefined;
      if (!read) notes.put(note, `aside:${name}:${Date.now()}`);
      if (read?.board) {
        const entry = placeBoard(read.board, (await answer<unknown[]>(games.getAll())).filter(isEntry));
        games.put(entry, entry.id);
      }
      notes.delete(name);
    }
  });
}

let settling: Promise<unknown> = Promise.resolve();

/** Says whether every game that waited is now in storage. Calls take turns, so that no work is done twice. */
export function settle(): Promise<boolean> {
  const settled = settling.then(async () => {
    await loadCore();
    // Storage that refuses leaves the old stores as they are, to be tried again.
    await migrateGames()
      .then(migrateBoards)
      .catch(() => undefined);
    return settleWaitingGames();
  });
  settling = settled.catch(() => undefined);
  return settled;
}

/** All of My games. */
export async function openLibrary(): Promise<Shelf> {
  await settle();
  return readShelf();
}

/** How many games an iPhone player has finished, counted until they have been told what Safari does. */
const gamesOnIphone: Note<number> = {
  name: 'games-on-iphone',
  blank: () => 0,
  check: (value) => (typeof value === 'number' ? value : undefined),
};
/** By then there is something to lose, and the first win has had the screen to itself. */
const TELL_AT_GAME = 3;

async function warnOfSafari(): Promise<void> {
  if (appleHome() !== 'browser' || (await readNote(gamesOnIphone)) >= TELL_AT_GAME) return;
  await loadTexts('keeping');
  if ((await changeNote(gamesOnIphone, (count) => count + 1)) !== TELL_AT_GAME) return;
  const action = { label: t('app.data.title'), run: () => navigate('/data') };
  notify({ id: 'safari', text: () => t('keeping.apple.short'), action });
}

/** Settles after a game, and speaks only if there is something that the player should know. */
export async function settleQuietly(): Promise<void> {
  if (await settle()) return warnOfSafari();
  await loadTexts('keeping');
  // With an id of its own, the general notice about storage cannot replace this one before it is read.
  notify({ id: 'game-not-kept', text: () => t('keeping.not-kept') });
}
