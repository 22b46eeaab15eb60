export { default } from './MeasurementCard';
