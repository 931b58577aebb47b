// A step of its own, so that the checks that need no browser run during the download.
import { ensureBrowser } from '../setup/browser.mjs';
import { exitWith } from '../setup/process.mjs';

await exitWith(async () => {
  await ensureBrowser();
  console.log(process.env.CHROME_PATH);
  return 0;
});
