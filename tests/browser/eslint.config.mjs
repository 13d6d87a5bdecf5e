import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' } },
  {
    files: ['src/**/*.js', 'docs/*.js'],
    languageOptions: { sourceType: 'script', globals: { ...globals.browser, wasm_bindgen: 'readonly' } },
  },
  { files: ['src/platform/web/element/*.js', 'docs/*.js'], languageOptions: { sourceType: 'module' } },
  // Tests run in Node, and hand functions to the page.
  { files: ['tests/**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser, __toy: 'readonly', gpuCounters: 'readonly', axe: 'readonly', heard: 'readonly' } } },
];
