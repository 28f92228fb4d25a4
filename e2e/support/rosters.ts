// Made up, in the layouts that these platforms export. The numbers are 0071, 4455667K and 202600000123.

export const MOODLE = [
  'Nombre;Apellido(s);"Número de ID";Institución;"Dirección de correo";"Tarea: Relojes (Real)";"Total del curso (Real)";"Última descarga de este curso"',
  'Alumna;"Peña; Ruiz";0071;;a@example.org;6,25;6,25;1800000000',
  ';;;;;;;',
  '',
  'Alumno;Dos;4455667K;;b@example.org;-;-;1800000000',
  '生徒;参;202600000123;;c@example.org;10,00;10,00;1800000000',
].join('\r\n');

export const CANVAS = [
  '\ufeffStudent,ID,SIS User ID,SIS Login ID,Section,Notes,Mutexes (77),Current Score',
  ',,,,,,Manual Posting,',
  '    Points Possible,,,,,,20.00,(read only)',
  '"A, Student",71,0071,a,Mon,,12.00,60.00',
  '"B, Student",72,4455667K,b,Mon,private remark,,',
  '"C, Student",73,202600000123,c,Tue,,20.00,100.00',
  '"Student, Test",99,,ab12,Mon and Tue,,,',
].join('\n');

export const BRIGHTSPACE = [
  '\ufeffOrgDefinedId,Username,Last Name,First Name,Mutexes Points Grade <Numeric MaxPoints:20>,Adjusted Final Grade Numerator,End-of-Line Indicator',
  '#0071,#a,A,Student,12,,#',
  '#4455667K,#b,B,Student,,,#',
  '#202600000123,#c,C,Student,20,,#',
  '',
].join('\n');
