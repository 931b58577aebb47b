import { useBookPackage } from '../../../../bin/setup/book-packages.mjs';
import { ensureBrowser } from '../../../../bin/setup/browser.mjs';
import { CJK_FAMILIES } from './fonts.ts';

export function bookPackages(locales: readonly string[]): string[] {
  const families = ['iosevka', ...locales.flatMap((locale) => CJK_FAMILIES.get(locale) ?? [])];
  return ['playwright-core', '@cantoo/pdf-lib', ...families.map((name) => `@fontsource/${name}`)];
}

/** Finds or installs what printing needs. Import the code that prints only after this. */
export async function setUpPrinting(locales: readonly string[]): Promise<void> {
  for (const name of bookPackages(locales)) useBookPackage(name);
  await ensureBrowser();
}
