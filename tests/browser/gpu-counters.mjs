// Counts what the page asks of WebGPU or WebGL2, and times its animation frames.

/** Runs in the page before its scripts, and keeps its totals in `window.gpuCounters`. */
export function installGpuCounters() {
  const gpuCounters = window.gpuCounters = { draws: 0, triangles: 0, made: [], frameMs: 0 };
  const watch = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...values) {
      note(...values);
      return real.apply(this, values);
    };
  };
  const count = (vertices, instances = 1) => {
    gpuCounters.draws += 1;
    gpuCounters.triangles += vertices / 3 * instances;
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['draw', 'drawIndexed']) watch(GPURenderPassEncoder.prototype, name, count);
  watch(gl, 'drawArraysInstanced', (mode, first, vertices, instances) => count(vertices, instances));
  watch(gl, 'drawElementsInstanced', (mode, vertices, type, offset, instances) => count(vertices, instances));
  for (const name of ['createBuffer', 'createTexture', 'createSampler', 'createBindGroup', 'createShaderModule', 'createRenderPipeline']) {
    watch(GPUDevice.prototype, name, () => gpuCounters.made.push(name));
  }
  for (const name of ['createBuffer', 'createTexture', 'createSampler', 'createRenderbuffer', 'createFramebuffer', 'createProgram']) {
    watch(gl, name, () => gpuCounters.made.push(name));
  }
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((now) => {
    const began = performance.now();
    callback(now);
    gpuCounters.frameMs += performance.now() - began;
  });
}
