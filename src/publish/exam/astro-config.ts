// Takes the place of astro.config.mjs in an exam's workspace.

import preact from '@astrojs/preact';
import type { AstroIntegration, ViteUserConfig } from 'astro';
import { defineConfig, passthroughImageService } from 'astro/config';
import { readBuildPlan } from '../../course/build-plan.ts';
import { WORKER_CHUNKS } from '../pages/lean-scripts.ts';

type Plugin = NonNullable<ViteUserConfig['plugins']>[number];

/** The engine loads these for the course's other labs. They grade, diagnose and explain. */
const COURSE_ONLY =
  /src\/course\/(challenges|audit|dns|drain|ownership|placement|policies|terraform)\/[\w-]+\.ts$/;

function withoutCourse(): Plugin {
  return {
    name: 'matchbook:exam-engine',
    enforce: 'pre',
    resolveId: (source, importer) =>
      importer?.endsWith('components/engine/worker.ts') && COURSE_ONLY.test(source)
        ? '\0not-in-exams'
        : null,
    load: (id) => (id === '\0not-in-exams' ? 'export {};' : null),
  };
}

const examPage: AstroIntegration = {
  name: 'matchbook-exam',
  hooks: {
    'astro:config:setup': ({ injectRoute }) =>
      injectRoute({ pattern: '/[locale]', entrypoint: './components/exam/ExamPage.astro' }),
  },
};

export default defineConfig({
  base: readBuildPlan().base,
  trailingSlash: 'always',
  cacheDir: '.cache/astro',
  image: { service: passthroughImageService() },
  vite: {
    cacheDir: '.cache/vite',
    worker: {
      format: 'es',
      plugins: () => [withoutCourse()],
      rolldownOptions: { output: { codeSplitting: { groups: WORKER_CHUNKS } } },
    },
  },
  integrations: [preact({ include: ['**/*.{tsx,jsx}'] }), examPage],
});
