// What src/publish/markdown/slides.ts puts into every chapter. None of these may import a style
// sheet or hold a script, because the chapter's page would then load it.

export { default as Handover } from './Handover.astro';
export { default as LeftOut } from './LeftOut.astro';
export { default as PredictionAnswer } from './PredictionAnswer.astro';
export { default as Slide } from './Slide.astro';
export { default as SlideSection } from './SlideSection.astro';
