/** What bundle.ts puts into the player. Large parts are gzip in Base64. */
interface Embedded {
  engine: string;
  worker: string;
  style: string;
  catalogues: Record<string, string>;
  licences: string;
}

declare const EMBEDDED: string;
export const embedded = JSON.parse(EMBEDDED) as Embedded;
