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

/** Runs in the page before its scripts. `liveGpuMemory()` is what has been made and not yet destroyed. */
export function trackGpuMemory() {
  const live = new Map();
  const after = (owner, name, note) => {
    const real = owner[name];
    owner[name] = function (...values) {
      const made = real.apply(this, values);
      note.call(this, made, ...values);
      return made;
    };
  };
  after(GPUDevice.prototype, 'createBuffer', (buffer) => live.set(buffer, buffer.size));
  after(GPUDevice.prototype, 'createTexture', (texture) => live.set(texture, 4 * texture.width * texture.height * texture.sampleCount));
  for (const kind of [GPUBuffer, GPUTexture]) after(kind.prototype, 'destroy', function () { live.delete(this); });
  for (const kind of ['Buffer', 'Texture', 'Renderbuffer', 'Program']) {
    after(WebGL2RenderingContext.prototype, `create${kind}`, (made) => live.set(made, 0));
    after(WebGL2RenderingContext.prototype, `delete${kind}`, (_, object) => live.delete(object));
  }
  window.liveGpuMemory = () => ({ objects: live.size, webgpuBytes: [...live.values()].reduce((sum, bytes) => sum + bytes, 0) });
}
