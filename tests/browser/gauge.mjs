// Counts what the page asks of WebGPU or WebGL2, and times its animation frames.

/** Runs in the page before its scripts, and keeps its totals in `window.gauge`. */
export function installGauge() {
  const gauge = window.gauge = { draws: 0, triangles: 0, made: [], frameMs: 0 };
  const watch = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...values) {
      note(...values);
      return real.apply(this, values);
    };
  };
  const count = (vertices, instances = 1) => {
    gauge.draws += 1;
    gauge.triangles += vertices / 3 * instances;
  };
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ['draw', 'drawIndexed']) watch(GPURenderPassEncoder.prototype, name, count);
  watch(gl, 'drawArraysInstanced', (mode, first, vertices, instances) => count(vertices, instances));
  watch(gl, 'drawElementsInstanced', (mode, vertices, type, offset, instances) => count(vertices, instances));
  for (const name of ['createBuffer', 'createTexture', 'createSampler', 'createBindGroup', 'createShaderModule', 'createRenderPipeline']) {
    watch(GPUDevice.prototype, name, () => gauge.made.push(name));
  }
  for (const name of ['createBuffer', 'createTexture', 'createSampler', 'createRenderbuffer', 'createFramebuffer', 'createProgram']) {
    watch(gl, name, () => gauge.made.push(name));
  }
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) => request((now) => {
    const began = performance.now();
    callback(now);
    gauge.frameMs += performance.now() - began;
  });
}
