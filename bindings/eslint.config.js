import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

export default typescript.config(
    { ignores: ['out', 'js/dist', 'js/src/generated'] },
    js.configs.recommended,
    { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
    { files: ['tests/*.ts'], extends: [typescript.configs.strict] },
    {
        files: ['generator/*.ts', 'js/src/*.ts'],
        extends: [typescript.configs.strictTypeChecked],
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
            '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
        },
    },
);
