// The bundler gathers imported styles into a page's style sheet.
declare module "*.css";
