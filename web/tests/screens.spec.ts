import { expect, expectAccessible, test } from './harness';
import {
  BLACK_IS_BLOCKED,
  PLACING,
  button,
  click,
  dialogButton,
  expectMoves,
  findWin,
  hurry,
  lineOf,
  openGame,
  openWith,
  point,
  savedGame,
  status,
  tally,
} from './table';

const card = (page) => page.locator('.game-result');
const today = (page) => page.getByRole('region', { name: 'Today' });

/** Resigns in any language. */
async function resign(page) {
  await page.locator('.game-actions button').last().click();
  await page.locator('[role=dialog] .primary').click();
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('a first win is told on a card under the board, and the next visit opens on Today', async ({
    page,
    context,
  }) => {
    const { seed, moves } = findWin();
    await openGame(page, { opponent: 'easy', seed, moves: moves.slice(0, -1) });
    await expect(today(page)).toHaveCount(0);
    await click(page, moves.at(-1));
    await expect(card(page)).toContainText(/You win!\s+\+10 points\s+earned\s+Your first win!\s+Amber (has|is)/);
    await expect(card(page).locator('.primary')).toHaveCount(1);
    await expect(card(page).locator('.primary')).toBeInViewport({ ratio: 1 });
    const [board, below] = [await page.locator('.game-board').boundingBox(), await card(page).boundingBox()];
    expect(board.y).toBeGreaterThanOrEqual(48);
    expect(board.y + board.height).toBeLessThanOrEqual(below.y);
    await page.reload();
    await expect(card(page)).toContainText('You win!');
    await expectAccessible(page);

    const later = await context.newPage();
    await later.goto('./');
    await expect(today(later).getByRole('listitem').first()).toBeInViewport();
    await expect(card(later)).toHaveCount(0);
    await expectAccessible(later);
    await button(today(later), 'New game').click();
    await expect(later).toHaveURL(/#\/new$/);
  });
});

test('a newcomer sees the aim and no table of zeros, and the reminders go', async ({ page }) => {
  await hurry(page);
  await page.goto('./');
  await expect(page.getByText('Line up three to take a piece')).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
  await click(page, 'd6');
  await expect(page.getByText('Line up three to take a piece')).toHaveCount(0);
  await expect(status(page)).toContainText('Place a piece on any empty point');
});

test('Classic leaves flying as it was chosen, and the game screen says its rules', async ({ page }) => {
  await openGame(page);
  await page.goto('./#/new/friend');
  await page.getByText('Change the rules').click();
  const flying = page.getByRole('switch', { name: 'Three pieces may fly' });
  await flying.uncheck();
  await page.getByRole('radio', { name: 'Classic' }).check();
  await expect(flying).not.toBeChecked();
  await button(page, 'Start').click();
  await expect(page.locator('.game-rules')).toContainText(/Classic rules:\s+No flying\..*the same 3 times/s);
});

test('stepping back shows that turn’s heading, and a new language recolours nothing', async ({ page }) => {
  await openGame(page, { moves: [...PLACING, 'e3-e4'] });
  await expect(status(page)).toContainText(/Amber's turn\s+Moving/);
  await button(page, 'Start of the game').click();
  await expect(status(page)).toContainText(/Blue's turn\s+Placing/);

  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await page.goBack();
  await expect(point(page, 'd5')).toHaveAccessibleName('d5, Stein von Blau');
});

test('Rematch after a set position starts from it again, and no such game is in the tally', async ({ page }) => {
  const state = savedGame();
  const start = 'WW....../BB....../........ w 7 7 0';
  Object.assign(state.games[0], { line: { ...lineOf(['a1', 'g1', 'd5']), start }, given: 1 });
  await hurry(page);
  await openWith(page, state);
  await button(page, 'Resign').click();
  await dialogButton(page, 'Resign').click();
  await expect(tally(page, 'friend')).toHaveCount(0);
  await button(page, 'Rematch').click();
  await expect(page.locator('.morris')).toHaveAttribute('data-position', 'WW....W./BB....../........ b 6 7 0');
  await expect(point(page, 'a7')).toBeFocused();
});

test('the keyboard’s focus survives the end of a game', async ({ page }) => {
  await openGame(page, { moves: BLACK_IS_BLOCKED.slice(0, -1) });
  await page.getByRole('textbox', { name: 'Type a move' }).fill(BLACK_IS_BLOCKED.at(-1));
  await page.keyboard.press('Enter');
  await expectMoves(page, BLACK_IS_BLOCKED);
  await button(page, 'Rematch').press('Enter');
  await expect(point(page, 'a7')).toBeFocused();
});

test.describe('in Indonesian', () => {
  test.use({ locale: 'id' });

  test('Normal, whose name also means "currently", is never the subject', async ({ page }) => {
    await openGame(page, { opponent: 'normal', moves: ['d6', 'f4'] });
    await resign(page);
    await expect(card(page).getByRole('heading')).toHaveText('Komputer (Sedang) menang');
    await expect(card(page)).toContainText('Kamu menyerah.');
  });
});

/** Runs in the page: the words that are split over two lines, or that stick out of the window or their button. */
function brokenWords() {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    if (node.parentElement.closest('.visually-hidden, header .name, .beside-board .tab, svg, bdi')) continue;
    const limit = node.parentElement.closest('button, a, label')?.getBoundingClientRect().right ?? innerWidth;
    for (const word of node.data.matchAll(/[\p{L}\u00ad]+/gu)) {
      const range = new Range();
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      if (boxes.some(({ top, right }) => top !== boxes[0].top || right > Math.min(limit, innerWidth)))
        broken.push(word[0]);
    }
  }
  return broken;
}

for (const locale of ['ms', 'id', 'de']) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test('no word breaks in the middle on the narrowest screens', async ({ page }) => {
      async function expectWholeWords(screen) {
        for (const size of [
          { width: 640, height: 360 },
          { width: 320, height: 568 },
        ]) {
          await page.setViewportSize(size);
          expect.soft(await page.evaluate(brokenWords), `${screen} at ${size.width}`).toEqual([]);
        }
      }
      await openGame(page, { moves: PLACING });
      await expectWholeWords('a game between friends, which has the most buttons');
      await resign(page);
      await card(page).waitFor();
      await expectWholeWords('the result');
      await page.goto('./#/new');
      await page.locator('[role=dialog] [data-focus]:visible').waitFor();
      await expectWholeWords('New game');
      await page.locator('[role=dialog] [data-focus]:visible').click();
      await page.locator('[role=dialog] .more').click();
      await page.locator('[role=dialog] summary').click();
      await expectWholeWords('its choices');
      await page.goto('./#/settings');
      await page.locator('.settings').waitFor();
      await page.locator('header button').click();
      await expectWholeWords('the settings and the menu');
    });
  });
}

test('on a wide screen, the welcome leaves the field for typed moves in full view', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('./');
  const field = page.getByRole('textbox', { name: 'Type a move' });
  await expect(field).toBeVisible();
  const welcome = await page.locator('.game-card .card').boundingBox();
  expect((await field.boundingBox()).y).toBeGreaterThanOrEqual(welcome.y + welcome.height);
});
