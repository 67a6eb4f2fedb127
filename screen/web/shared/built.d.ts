// Modules that build.ts supplies.

declare module "built:core" {
  export default function createCore(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  }): Promise<import("./core").Core>;
}

declare module "built:examples" {
  const examples: import("../playground/examples").Example[];
  export default examples;
}

/** The page that plays, with neither its core nor its program. */
declare module "built:player" {
  const html: string;
  export default html;
}

declare module "built:test-worker" {
  const script: string;
  export default script;
}
