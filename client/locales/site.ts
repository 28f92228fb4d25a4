import { dictionary } from './dictionary';

export const SITE_WORDS = dictionary({
  en: {
    course: 'Course',
    download: { package: 'Download a SCORM package', site: 'Download the site' },
    packing: 'Packing the files…',
    note: {
      package:
        'Upload it to Moodle or another platform, and the score lands in its gradebook. The score comes from the student’s browser, so it suits practice.',
      site: 'The stories, the explorer and the puzzles as plain files, for any web server.',
    },
  },
  es: {
    course: 'Curso',
    download: { package: 'Descargar un paquete SCORM', site: 'Descargar el sitio' },
    packing: 'Empaquetando los archivos…',
    note: {
      package:
        'Súbelo a Moodle o a otra plataforma y la nota llega a sus calificaciones. La nota sale del navegador del estudiante, así que sirve para practicar.',
      site: 'Las historias, el explorador y los acertijos como simples archivos, para cualquier servidor web.',
    },
  },
  pt: {
    course: 'Curso',
    download: { package: 'Baixar um pacote SCORM', site: 'Baixar o site' },
    packing: 'Empacotando os arquivos…',
    note: {
      package:
        'Envie ao Moodle ou a outra plataforma, e a nota vai para o livro de notas. A nota vem do navegador do estudante, então serve para praticar.',
      site: 'As histórias, o explorador e os desafios como arquivos simples, para qualquer servidor web.',
    },
  },
});
