import { type Calls, type Place, Refusal } from "./messages.ts";

/** What Emscripten makes of app/web/calls.cpp. */
interface Compiled {
  HEAPU8: Uint8Array<ArrayBuffer>;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _free(address: number): void;
  _answerCall(name: number, given: number): number;
  _roomForInput(bytes: number): number;
  _outputBytes(): number;
  _outputSize(): number;
}

export type CreateEngine = (options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}) => Promise<Compiled>;

/** Biotope's engine, on this thread. */
export class Engine {
  private readonly compiled: Compiled;

  private constructor(compiled: Compiled) {
    this.compiled = compiled;
  }

  static async load(create: CreateEngine, code: BufferSource): Promise<Engine> {
    const module = await WebAssembly.compile(code);
    return new Engine(
      await new Promise<Compiled>((resolve, reject) => {
        create({
          instantiateWasm(imports, done) {
            WebAssembly.instantiate(module, imports).then(done, reject);
            return {};
          },
        }).then(resolve, reject);
      }),
    );
  }

  call<Name extends keyof Calls>(name: Name, given: Calls[Name][0]): Calls[Name][1] {
    const words = [name, JSON.stringify(given)].map((text) => this.compiled.stringToNewUTF8(text)) as [number, number];
    const text = this.compiled.UTF8ToString(this.compiled._answerCall(...words));
    words.forEach((address) => this.compiled._free(address));
    const answer = JSON.parse(text) as { result: Calls[Name][1]; error?: string; place?: Place };
    if (answer.error !== undefined) {
      throw new Refusal(answer.error, answer.place);
    }
    return answer.result;
  }

  /** For the next call. */
  give(bytes: Uint8Array): void {
    // The memory may grow meanwhile, and is then another array.
    const address = this.compiled._roomForInput(bytes.length);
    this.compiled.HEAPU8.set(bytes, address);
  }

  /** A copy of the picture or the file of the last call. */
  output(): Uint8Array<ArrayBuffer> {
    const address = this.compiled._outputBytes();
    return this.compiled.HEAPU8.slice(address, address + this.compiled._outputSize());
  }
}
