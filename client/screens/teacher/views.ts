import type {
  HallScreen,
  HomeworkConsole,
  LectureConsole,
  TeacherView,
} from '../../../shared/protocol';

export type LectureView = TeacherView<LectureConsole>;

export function isLecture(view: TeacherView): view is LectureView {
  return view.delivery.kind === 'lecture';
}

export function isHomework(view: TeacherView): view is TeacherView<HomeworkConsole> {
  return view.delivery.kind === 'homework';
}

/** Read from the projector's own screen, so that the console can't claim another table. */
export function projectedTable(screen: HallScreen): number | undefined {
  if (screen.at === 'play' && screen.summary) return undefined;
  return 'focus' in screen ? screen.focus?.table : 'table' in screen ? screen.table : undefined;
}

/** Tables that predict have no outcome either, but have not begun. */
export function isAnyPlaying({ tables }: LectureConsole): boolean {
  return tables.some(({ status }) => status === 'playing' || status === 'stuck');
}
