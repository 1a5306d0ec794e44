import { unpacked } from "./bytes.ts";
import { embedded } from "./embedded.ts";
import type { Catalogue } from "./messages.ts";

export const languages = { en: "English", de: "Deutsch", es: "Español", pt_BR: "Português (Brasil)" };

let catalogue: Catalogue = {};

/** Speaks the first of these that it knows, and returns its code and its catalogue. */
export async function speak(wishes: readonly string[]): Promise<{ code: string; catalogue: Catalogue }> {
  const known = wishes.map((wish) => Object.keys(languages).find((own) => own.slice(0, 2) === wish.slice(0, 2).toLowerCase()));
  const code = known.find(Boolean) ?? "en";
  const own = embedded.catalogues[code];
  catalogue = own ? ((await unpacked(own).json()) as Catalogue) : {};
  document.documentElement.lang = code.replace("_", "-");
  return { code, catalogue };
}

/** scripts/translations looks for these calls. */
export function tr(english: string, ...values: (string | number)[]): string {
  return (catalogue.Page?.[english] ?? english).replace(/%(\d)/g, (_, place: string) => String(values[Number(place) - 1]));
}

export function numberText(value: number): string {
  return value.toLocaleString(document.documentElement.lang, { maximumSignificantDigits: 6 });
}
