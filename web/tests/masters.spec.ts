// Master, Perfect and the puzzles in the other games of the family.
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { binary, startSite } from './harness';
import { board, core, downloaded, expect, expectSound, link, prompt, tap, test } from './study';
import { button, click, dialogButton, RULES, STARTS, turns } from './table';

test.use({ viewport: { width: 360, height: 640 } });

const dataFile = (name) => new URL(`../../data/${name}.bin`, import.meta.url);
const values = (page) => page.getByRole('region', { name: 'Values' });
const analysisOf = (start, moves = []) =>
  `#/analysis?g=${core.lineToLink({ start, moves, rules: RULES.ranked })}&explore`;

/** The stems of the data files that the browser asks for, as they come. */
function watchData(context) {
  const stems = [];
  context.on('request', (request) => stems.push(...(/[\w-]+(?=-[\w-]{8}\.bin$)/.exec(request.url()) ?? [])));
  return stems;
}

test('each game fetches and keeps its own Master, and nothing is exact in Morabaraba', async ({ page, context }) => {
  const fetched = watchData(context);
  await page.goto('./#/new/computer');
  await page.getByRole('radio', { name: /^Twelve/ }).check();
  await page.getByRole('radio', { name: /^Master/ }).check();
  const size = Math.round(statSync(dataFile('master-twelve')).size / 1e5) / 10;
  await expect(page.getByRole('dialog')).toContainText(`One download of ${size} MB`);
  expect(fetched).toEqual([]);
  await button(page, 'Start').click();
  await expect(board(page)).toHaveAttribute('data-position', STARTS.twelve);
  await click(page, 'a7');
  await expect(turns(page)).toHaveCount(2);

  await page.goto(`./${analysisOf(STARTS.nine)}`);
  await button(page, 'Download Master').click();
  await expect(values(page)).toContainText('Exact, from the solved game');
  await page.goto(`./${analysisOf(STARTS.twelve, ['a7'])}`);
  await expect(values(page)).toContainText('Exact, from the solved game');

  const other = await context.newPage();
  await other.goto(`./${analysisOf(STARTS.morabaraba, ['a7'])}`);
  await expect(values(other)).toContainText("Master's estimate");
  await expect(values(other)).not.toContainText(/Exact|[✓✗]/);
  expect(fetched).toEqual(['master-twelve', 'master']);
});

test('Lasker Morris has a Master, a book that marks the slides it cannot settle, and puzzles', async ({
  page,
  context,
}) => {
  const fetched = watchData(context);
  await page.goto('./#/new/computer');
  await page.getByRole('radio', { name: /^Lasker/ }).check();
  await page.getByRole('radio', { name: /^Master/ }).check();
  await button(page, 'Start').click();
  await expect(board(page)).toHaveAttribute('data-position', STARTS.lasker);
  await click(page, 'd6');
  await expect(turns(page)).toHaveCount(2);
  expect(fetched).toEqual(['master-lasker']);

  await page.goto(`./${analysisOf(STARTS.lasker, ['d6'])}`);
  await expect(values(page)).toContainText('Exact, from the solved game');
  await expect(values(page)).not.toContainText("not in Master's book");
  await page.goto(`./${analysisOf(STARTS.lasker, ['d6', 'f4'])}`);
  await expect(values(page)).toContainText("not in Master's book");

  const first = new core.PuzzleBook(readFileSync(dataFile('puzzles-lasker'))).next(core.newProgress(), '', 0).view();
  await page.goto('./#/puzzles?game=lasker');
  await expect(board(page)).toHaveAttribute('data-position', first.line.start);
  await tap(page, first.solution);
  await expect(prompt(page)).toContainText('Solved!');
});

test("Perfect plays Twelve Men's Morris from a server's tables, and not Morabaraba", async ({ page }, info) => {
  test.skip(!binary);
  const folder = info.outputPath('tables');
  execFileSync(binary, ['solve', '--variant', 'twelve', '--max-pieces', '6', '--rules', 'ranked', '--out', folder]);
  const site = await startSite(['--tables', folder]);
  /** Blue wins at once on the diagonal. */
  const ending = 'W......./W.BB..../....W.B. w 0 0 0';
  try {
    await page.goto(site.url + analysisOf(`${ending} twelve`));
    await page.getByRole('switch', { name: 'Exact verdicts' }).click();
    await dialogButton(page, 'Allow').click();
    await expect(values(page)).toContainText('Exact, from the solved game');

    await page.goto(site.url + analysisOf(`${ending} morabaraba`));
    await expect(button(page, 'Download Master')).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText('Exact');

    await page.goto(site.url + analysisOf(`${ending} twelve`));
    await expect(board(page)).toHaveAttribute('data-position', `${ending} twelve`);
    await button(page, 'Play from here').click();
    await page.getByRole('radio', { name: 'Perfect' }).check();
    await page.getByRole('radio', { name: 'Amber' }).check();
    await dialogButton(page, 'Start').click();
    await expect(turns(page)).toHaveText([/^e3-c5x/]);
  } finally {
    await site.close();
  }
});

test('puzzles are chosen by game, fetched once, and rated and exported apart', async ({ page, context }) => {
  const fetched = watchData(context);
  const rating = page.getByTestId('rating');
  const first = new core.PuzzleBook(readFileSync(dataFile('puzzles-twelve'))).next(core.newProgress(), '', 0).view();
  await page.goto('./#/puzzles');
  await page.getByRole('button', { name: /^Game / }).click();
  await expect(page.getByRole('radio', { name: 'Morabaraba' })).toHaveCount(0);
  await page.getByRole('radio', { name: /^Twelve/ }).check();
  await expect(board(page)).toHaveAttribute('data-position', first.line.start);
  await expectSound(page);
  const address = await link(page, 'Link to this puzzle').getAttribute('href');
  await tap(page, first.solution);
  await expect(prompt(page)).toContainText('Solved!');
  await expect(rating).toContainText('+');

  await page.goto('./#/puzzles');
  await page.reload();
  await expect(board(page)).toHaveAttribute('data-position', / twelve$/);
  await expect(rating).not.toContainText('Rating 800');
  await link(page, 'Worksheets to print').click();
  await expect(page.getByRole('img', { name: / twelve$/ })).toHaveCount(6);
  await page.goto('./#/puzzles?game=nine');
  await expect(rating).toHaveText('Rating 800');
  await page.goto(`./${address}`);
  await expect(board(page)).toHaveAttribute('data-position', first.line.start);
  expect(fetched.filter((stem) => stem !== 'puzzles')).toEqual(['puzzles-twelve']);

  await page.goto('./#/data');
  const { study } = JSON.parse(await downloaded(page, () => button(page, /^Export/).click())).features;
  expect([study.puzzles.solved, study['puzzles-twelve'].solved]).toEqual([[], [first.id]]);
});

test("if a game's puzzles cannot be fetched, they can be asked for again", async ({ page }) => {
  await page.route(/puzzles-six-/, (route) => route.fulfill({ body: '<p>Hotel login' }), { times: 1 });
  await page.goto('./#/puzzles?game=six');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('The download failed');
  await expect(page.getByRole('radio', { name: /^Nine/ })).toBeVisible();
  await button(page, 'Try again').click();
  await expect(board(page)).toHaveAttribute('data-position', / six$/);
});
