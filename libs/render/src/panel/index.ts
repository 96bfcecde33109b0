export * from './display-painter';
