/** What wasm-bindgen's glue defines. The loader runs the glue before it uses this. */
declare const wasm_bindgen: {
  (source: { module_or_path: ArrayBuffer | Promise<Response> }): Promise<unknown>;
  /** Resolves to false if neither WebGPU nor WebGL2 works. */
  startPage(): Promise<boolean>;
};
