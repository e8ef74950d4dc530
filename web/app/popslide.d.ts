// What wasm-bindgen makes of the game.
export default function start(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
